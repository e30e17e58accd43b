package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Rows of {@code code // expectation}. Each is the body of a method with the {@link #PARAMETERS},
 * on a line of its own; {@code \n} in it starts another, and {@code int:} before it gives the
 * method a result. It shows a value by passing it to {@code see}, which the analysis cannot look
 * into.
 */
record Table(List<Row> rows, Compiled compiled) {
  private static final String PARAMETERS =
      "boolean p, int a, int b, long l, long m, char c, double d, double e,"
          + " String s, String t, int[] v, int[] w, List<Integer> list";
  private static final String HEAD =
      "import java.util.*; import java.util.function.*; class Cases {"
          + " public static final StringBuilder LOG = new StringBuilder();"
          + " static synchronized void see(int x) { see((long) x); }"
          + " static synchronized void see(long x) { LOG.append('<').append(x).append('>'); }"
          + " static synchronized void see(boolean x) { see(x ? 1 : 0); }"
          + " static synchronized void see(double x) { LOG.append(x); }"
          + " static synchronized void see(Object x) {"
          + " LOG.append(Arrays.deepToString(new Object[] {x})); }\n";
  private static final int CALLS = 60;

  record Row(int line, int lastLine, String code, String expected) {
    boolean has(Mutant mutant) {
      return mutant.line() >= line && mutant.line() <= lastLine;
    }
  }

  /** What a row did on many inputs: all that it saw, and how each call ended. */
  record Run(String seen, List<String> outcomes) {}

  static Table of(String members, String text) {
    StringBuilder source = new StringBuilder(HEAD);
    List<Row> rows = new ArrayList<>();
    int line = 2;
    for (String each : text.lines().toList()) {
      String[] parts = each.split(" // ", 2);
      String[] typed = parts[0].matches("\\S+: .*") ? parts[0].split(": ", 2) : null;
      String body = (typed == null ? parts[0] : typed[1]).replace("\\n", "\n");
      source.append(
          "static %s row%d(%s) { %s }\n"
              .formatted(typed == null ? "void" : typed[0], line, PARAMETERS, body));
      int next = line + (int) body.lines().count();
      rows.add(new Row(line, next - 1, parts[0], parts[1]));
      line = next;
    }
    return new Table(rows, Compiled.from(source + members + "}"));
  }

  void assertEach(Function<Row, String> actual) {
    List<String> wrong = new ArrayList<>();
    for (Row row : rows) {
      String found = actual.apply(row);
      if (!found.equals(row.expected())) {
        wrong.add("%s // %s%n  but found: %s".formatted(row.code(), row.expected(), found));
      }
    }
    assertThat(wrong).withFailMessage(() -> "\n" + String.join("\n", wrong)).isEmpty();
  }

  /** Runs a row in a new copy of its class, with {@code p} fixed. */
  Run run(Row row, boolean p) {
    Class<?> type = compiled.original();
    Method method =
        Stream.of(type.getDeclaredMethods())
            .filter(each -> each.getName().equals("row" + row.line()))
            .findFirst()
            .orElseThrow();
    List<String> outcomes = Behaviour.of(method, p, CALLS);
    try {
      var log = type.getField("LOG");
      log.setAccessible(true);
      return new Run(log.get(null).toString(), outcomes);
    } catch (ReflectiveOperationException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
