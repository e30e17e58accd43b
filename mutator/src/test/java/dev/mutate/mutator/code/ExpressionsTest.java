package dev.mutate.mutator.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.mutator.Program;
import dev.mutate.mutator.operators.IntTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;

/** A row is an expression of the source, then {@code //} and what is found, unless that is it. */
class ExpressionsTest {
  private static final String SUBJECT =
      """
      class Subject {
        static int total;
        int count;
        Subject next;
        static class Inner {}
        static native int max(int a, int b);
        native void see(long x);
        native void see(int x);
        native void see(float x);
        native void see(double x);
        native void see(boolean x);
        native void see(Object x);
        void rows(int a, int b, long l, double d, char c, boolean p, String s, int[] v, short[] w,
            Object o, boolean[] flags, byte[] bytes) { %s }
      }""";

  @Test
  void constantsAreWrittenAsInTheSource() {
    assertTexts(
        "-g",
        """
        -1
        5
        100
        1000
        100000
        1L // 1
        7L // 7
        2.0f
        1.0
        2.5
        (Object) null // null
        "exactly twenty-four long"
        "more than twenty-four long" // "more than twenty-four lo..."
        """);
  }

  @Test
  void operationsGetParenthesesAroundWhatIsNoSingleName() {
    assertTexts(
        "-g",
        """
        a + b
        l - a
        d % a
        a << b
        l >>> b
        a | b
        l ^ l
        (a + b) * (a / b)
        -a
        -(d * d)
        v[a + 1] + w[0]
        max(a + 1, b) - "a b".length()
        (int) l & (short) a // l & a
        (long) a // a
        ((String) o).length() // o.length()
        o instanceof Inner
        o instanceof java.util.List // o instanceof List
        """);
  }

  @Test
  void membersAreQualifiedUnlessTheyAreTheClasssOwn() {
    assertTexts(
        "-g",
        """
        count
        total
        next.count
        v.length
        hashCode()
        s.substring(a, b)
        Math.abs(a)
        System.out
        new Inner() // new Inner(...)
        (p ? this : next).count // (...).count
        """);
  }

  @Test
  void whatIsTooDeepOrHasSeveralSourcesIsLeftOut() {
    assertTexts(
        "-g",
        """
        next.next.next.count
        next.next.next.next.count // (...).next.next.next.next.count
        (int) (long) next.next.next.count // next.next.next.count
        max(p ? a : b, 1) // max(..., 1)
        p ? a : b // unknown
        new int[a] // unknown
        """);
  }

  @Test
  void withoutDebugDataALocalIsNamedByItsSlot() {
    assertTexts("-g:none", "a + b // local1 + local2\nthis\ncount\n");
  }

  @Test
  void anInstructionIsItsOwnCallWithTheReceiverBelowTheArgument() {
    assertRows("-g", "a + 1 // see(a + 1)\n", (body, at) -> new Expressions(body).of(at));
    assertRows(
        "-g",
        "a + 1 // Optional[this] Optional.empty\n",
        (body, at) ->
            new Expressions(body).operand(at, 1) + " " + new Expressions(body).operand(at, 2));
  }

  @Test
  void anIntIsShownAsWhatMadeIt() {
    assertRows(
        "-g",
        """
        a // int
        c // char
        c + 1 // int
        c & c // int
        (char) a // char
        s.charAt(a) // char
        s.toCharArray()[a] // char
        p ? c : s.charAt(a) // char
        p ? c : a // int
        bytes[a] // int
        p // boolean wanted
        p ^ flags[a] // boolean wanted
        o instanceof String // boolean wanted
        a < b // int wanted
        """,
        (body, at) -> {
          IntTypes types = new IntTypes(body, new Operands(body));
          return types.shown(at, 1).getClassName()
              + (types.wantsBoolean(new Operands.Use(at, 1)) ? " wanted" : "");
        });
  }

  private static void assertTexts(String options, String rows) {
    assertRows(options, rows, (body, at) -> new Expressions(body).operand(at, 0).orElse("unknown"));
  }

  private static void assertRows(
      String options, String rows, BiFunction<Body, Integer, String> atTheCall) {
    String calls =
        rows.lines().map(row -> "see(" + row.split(" // ")[0] + ");").collect(Collectors.joining());
    ClassNode type =
        ClassFiles.read(
            Program.compile(SUBJECT.formatted(calls), options).classFiles().get("Subject"));
    Body body = new Body(type, type.methods.get(type.methods.size() - 1));
    List<String> found = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      if (body.calls(at, "see")) {
        found.add(atTheCall.apply(body, at));
      }
    }

    assertThat(found).isEqualTo(rows.lines().map(row -> row.replaceFirst(".* // ", "")).toList());
  }
}
