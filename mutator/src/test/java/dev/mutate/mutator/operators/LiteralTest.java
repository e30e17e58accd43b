package dev.mutate.mutator.operators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

class LiteralTest {
  @Test
  void eachShortInstructionGivesItsConstantInItsType() {
    List<Object> inTheOrderOfOpcodes = List.of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);

    for (int i = 0; i < inTheOrderOfOpcodes.size(); i++) {
      assertThat(Literal.of(new InsnNode(Opcodes.ICONST_M1 + i)))
          .contains(new Literal(inTheOrderOfOpcodes.get(i)));
    }
    assertThat(Literal.of(new InsnNode(Opcodes.ACONST_NULL))).isEmpty();
    assertThat(Literal.of(new LdcInsnNode(Type.getType(String.class)))).isEmpty();
  }

  @Test
  void aPushGivesBackItsLiteral() {
    assertThat(List.<Object>of(-2, -1, 5, 6, 127, 128, -129, 32767, 32768, 1L, "a"))
        .map(Literal::new)
        .allMatch(literal -> Literal.of(literal.push()).orElseThrow().equals(literal));
    assertThat(List.of(-2, -1, 5, 127, 128, 32768))
        .map(value -> new Literal(value).push().getOpcode())
        .containsExactly(
            Opcodes.BIPUSH,
            Opcodes.ICONST_M1,
            Opcodes.ICONST_5,
            Opcodes.BIPUSH,
            Opcodes.SIPUSH,
            Opcodes.LDC);
  }

  @Test
  void aNeighbourStaysInEveryTypeThatTheLiteralMayHave() {
    assertThat(neighbours(1, IntType.INT)).containsExactly(0, 2);
    assertThat(neighbours(1, IntType.UNKNOWN)).containsExactly(0);
    assertThat(neighbours(127, IntType.UNKNOWN)).containsExactly(126);
    assertThat(neighbours(-128, IntType.BYTE)).containsExactly(-127);
    assertThat(neighbours(300, IntType.BYTE)).containsExactly(301, 299);
    assertThat(neighbours(Integer.MAX_VALUE, IntType.CHAR)).containsExactly(Integer.MAX_VALUE - 1);
    assertThat(neighbours(Long.MIN_VALUE, IntType.UNKNOWN)).containsExactly(Long.MIN_VALUE + 1);
    assertThat(neighbours(0.5f, IntType.UNKNOWN)).containsExactly(1.5f, -0.5f);
    assertThat(neighbours(1e30f, IntType.UNKNOWN)).containsOnly(0f);
    assertThat(neighbours(Double.NaN, IntType.UNKNOWN)).containsOnly(0d);
  }

  @Test
  void aTextIsEscapedAndCutAfterThirtyCharacters() {
    assertThat(Literal.quoted("\b\\'\" ~é\u007f😀"))
        .isEqualTo("\"\\b\\\\'\\\" ~é\\u007f\\ud83d\\ude00\"");
    assertThat(Literal.quoted("a".repeat(30))).isEqualTo('"' + "a".repeat(30) + '"');
    assertThat(Literal.quoted("a".repeat(31))).isEqualTo('"' + "a".repeat(30) + "...\"");
    assertThat(new Literal((int) '\'').text(IntType.CHAR)).isEqualTo("'\\''");
    assertThat(new Literal(-1).text(IntType.CHAR)).isEqualTo("-1");
  }

  private static List<Object> neighbours(Object value, IntType type) {
    return new Literal(value).neighbours(type).stream().map(Literal::value).toList();
  }
}
