package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.analysis.Invariants;
import dev.mutate.equivalence.analysis.Neighbours;
import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.machine.Context;
import dev.mutate.equivalence.machine.State;
import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.equivalence.values.Range;
import dev.mutate.mutator.code.Body;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks a {@link Table} whose rows end in the range that the analysis finds for what they {@code
 * see}: {@code 3}, {@code 0..max}, {@code ..7} for a long with no lower bound, or {@code never}.
 */
final class Ranges {
  private static final Pattern SEEN = Pattern.compile("<(-?\\d+)>");

  /** Running a table uses nothing of this module, so once in a JVM is enough. */
  private static final Set<String> RUN = new HashSet<>();

  private Ranges() {}

  static void assertRanges(String rows) {
    assertRanges("", rows);
  }

  static void assertRanges(String members, String rows) {
    Table table = Table.of(members, rows);
    Map<Integer, Range> byLine = ranges(table.compiled().program());
    table.assertEach(
        row -> byLine.containsKey(row.line()) ? text(byLine.get(row.line())) : "never");
    if (!RUN.contains(rows)) {
      table.rows().forEach(row -> assertHolds(row, table.run(row, true), byLine.get(row.line())));
      RUN.add(rows);
    }
  }

  private static void assertHolds(Table.Row row, Table.Run run, Range range) {
    assertThat(SEEN.matcher(run.seen()).results().map(each -> Long.parseLong(each.group(1))))
        .as("the values of %s", row.code())
        .allMatch(value -> range != null && Range.of(value).isWithin(range));
  }

  private static Map<Integer, Range> ranges(Program program) {
    Neighbours neighbours = new Neighbours(program);
    ClassNode cases = program.classes().type("Cases");
    Map<Integer, Range> byLine = new HashMap<>();
    for (MethodNode method : cases.methods) {
      if (method.instructions.size() > 0 && !method.name.equals("see")) {
        Body body = program.body(new Routine(cases, method));
        Context context =
            new Context(program, body, EnumSet.allOf(Assumption.class), neighbours::result);
        Invariants.of(new FlowGraph(body), neighbours.atEntry(context, new HashMap<>()))
            .ifPresent(invariants -> collect(invariants, byLine));
      }
    }
    return byLine;
  }

  private static void collect(Invariants invariants, Map<Integer, Range> byLine) {
    Body body = invariants.graph().body();
    for (int at = 0; at < body.size(); at++) {
      if (body.calls(at, "see")) {
        for (State state : invariants.before(at)) {
          byLine.merge(body.line(at), state.facts().range(state.peek(0)), Range::union);
        }
      }
    }
  }

  private static String text(Range range) {
    return range.low() == range.high()
        ? text(range.low())
        : text(range.low()) + ".." + text(range.high());
  }

  private static String text(long bound) {
    if (bound == Integer.MIN_VALUE || bound == Integer.MAX_VALUE) {
      return bound < 0 ? "min" : "max";
    }
    return Math.abs(bound) == Range.NONE ? "" : String.valueOf(bound);
  }
}
