package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Class files from before Java 7, which today's javac cannot write. */
class OldClassFilesTest {
  @ParameterizedTest
  @ValueSource(ints = {Opcodes.V1_1, Opcodes.V1_5, Opcodes.V1_6})
  void classesWithoutFramesRun(int version) {
    Program program =
        withoutFrames(
            version,
            """
            class Subject {
              static int run(int a) {
                Number[] n = a > 0 && a < 9 ? new Integer[] {a} : new Long[] {7L};
                return n[0].intValue();
              }
            }
            """);

    assertThat(results(program)).containsExactly("3", "7", "3", "3", "7", "0");
  }

  @Test
  void noMutantCallsAStaticMethodOfAnInterface() {
    String source =
        "class Subject { static java.util.stream.Stream<?> run(int a) {"
            + " return new java.util.ArrayList<>().stream(); } }";

    assertThat(results(withoutFrames(Opcodes.V1_6, source))).containsExactly("null");
  }

  /**
   * {@code try { if (a == 0) return a; } finally { a++; } return a;} with two calls of the block.
   */
  @Test
  void aSubroutineHasItsMutantsOnce() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V1_4, 0, "Subject", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "run", "(I)I", null, null);
    Label subroutine = new Label();
    Label notZero = new Label();
    code.visitVarInsn(Opcodes.ILOAD, 0);
    code.visitJumpInsn(Opcodes.IFNE, notZero);
    for (Label next : List.of(notZero, subroutine)) {
      code.visitJumpInsn(Opcodes.JSR, subroutine);
      code.visitVarInsn(Opcodes.ILOAD, 0);
      code.visitInsn(Opcodes.IRETURN);
      code.visitLabel(next);
    }
    code.visitVarInsn(Opcodes.ASTORE, 1);
    code.visitIincInsn(0, 1);
    code.visitVarInsn(Opcodes.RET, 1);
    code.visitMaxs(0, 0);

    assertThat(results(new Program(Map.of("Subject", writer.toByteArray()))))
        .containsExactly("4", "4", "0", "2");
  }

  /** What each mutant gives for 3, which must be the same alone and woven. */
  private static List<String> results(Program program) {
    Woven woven = new Woven(program, "Subject");
    List<String> results = new ArrayList<>();
    for (MutantProbe mutant : woven.mutants()) {
      String alone = Program.run(program.loadAlone(mutant.mutant()), 3);
      assertThat(Program.run(woven.with(mutant), 3)).isEqualTo(alone);
      results.add(alone);
    }
    return results;
  }

  private static Program withoutFrames(int version, String source) {
    ClassNode type = new ClassNode();
    new ClassReader(Program.compile(source).classFiles().get("Subject"))
        .accept(type, ClassReader.SKIP_FRAMES);
    type.version = version;
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return new Program(Map.of("Subject", writer.toByteArray()));
  }
}
