package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a {@link Table} whose rows branch on {@code p}. A row ends in {@code alike} if negating
 * that test is flagged, with any assumptions after it, and else in {@code kept}.
 */
final class Branches {
  /** Running a table uses nothing of this module, so once in a JVM is enough. */
  private static final Set<String> RUN = new HashSet<>();

  private Branches() {}

  static void assertBranches(String rows) {
    assertBranches("", rows);
  }

  static void assertBranches(String members, String rows) {
    Table table = Table.of(members, rows);
    Map<Mutant, Equivalence> flags =
        table.compiled().withOnly("negate").flags(each -> each.description().equals("p became !p"));
    table.assertEach(
        row ->
            flags.keySet().stream()
                .filter(row::has)
                .map(mutant -> "alike" + assumptions(flags.get(mutant)))
                .findFirst()
                .orElse("kept"));
    if (!RUN.contains(rows)) {
      table.rows().stream()
          .filter(row -> row.expected().equals("alike"))
          .forEach(
              row ->
                  assertThat(table.run(row, true)).as(row.code()).isEqualTo(table.run(row, false)));
      RUN.add(rows);
    }
  }

  private static String assumptions(Equivalence flag) {
    return Stream.of(Assumption.values())
        .filter(each -> flag.reason().contains(each.text()))
        .map(each -> " " + each)
        .collect(Collectors.joining());
  }
}
