package dev.mutate.survivors.hint;

import dev.mutate.model.Hint;
import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.code.Connection;
import dev.mutate.survivors.watch.Sighting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The hints for survivors that change which way a condition goes. */
record ConditionHints(Evidence evidence, MethodCode code, Placed placed) {
  /** For {@code boundary}, {@code negate}, {@code relational} and {@code force-condition}. */
  Draft comparison() {
    int jump = placed.at();
    Comparison comparison = Comparison.at(code, jump);
    Orders differing = differing(comparison);
    List<Sighting> seen = differing.among(evidence.at(jump));
    if (evidence.isInfected(placed, seen)) {
      return unnoticed(comparison, differing, seen);
    }
    Witnesses visitors = evidence.visitors(jump);
    return new Draft(
        Hint.Kind.NOT_INFECTED,
        "In %s, %s. Add a case where %s, and check %s."
            .formatted(
                visitors.text(),
                comparison.never(differing, evidence.at(jump)),
                comparison.is(differing),
                Words.outcome(code.routine())),
        visitors,
        cause(comparison, jump, differing),
        // Such as `n == 0` to `n <= 0`, where `n` is often a size.
        placed.mutant().operator() == Operator.RELATIONAL ? Draft.LOW : Draft.RAISED);
  }

  private Orders differing(Comparison comparison) {
    Orders original = comparison.whenTrue();
    Orders mutated =
        switch (placed.mutant().operator()) {
          case NEGATE -> original.others();
          case FORCE_CONDITION ->
              new Orders(Boolean.parseBoolean(placed.variant()) ? Orders.ALL.signs() : "");
          default -> Orders.of(placed.after());
        };
    return Orders.ALL.where(sign -> original.has(sign) != mutated.has(sign));
  }

  /** A test that takes a way for the first time also reaches the mutants on it. */
  private String cause(Comparison comparison, int jump, Orders wanted) {
    for (int way : List.of(jump + 1, code.body().target(jump))) {
      if (comparison.toward(jump, way).equals(wanted)
          && code.graph().predecessors(way).size() == 1) {
        return code.blockCause(way);
      }
    }
    return code.cause(List.of(jump, wanted));
  }

  /** Tells of the way on which the original does something of note, if the tests take it. */
  private Draft unnoticed(Comparison comparison, Orders differing, List<Sighting> seen) {
    int jump = placed.at();
    int target = code.body().target(jump);
    Optional<Integer> taken =
        Stream.of(jump + 1, target)
            .filter(
                way ->
                    seen.isEmpty()
                        ? differing.equals(Orders.EQUAL) && comparison.toward(jump, way).has("=")
                        : !comparison.toward(jump, way).among(seen).isEmpty())
            .min(Comparator.comparing(way -> Act.on(code, jump, way).isEmpty()));
    int weight =
        differing.equals(Orders.EQUAL) && comparison.kind() == Comparison.Kind.NUMBERS
            ? Draft.LOW
            : Draft.HIGH;
    if (taken.isEmpty()) {
      Witnesses witnesses = evidence.witnesses(evidence.infecting(placed));
      return new Draft(
          Hint.Kind.UNNOTICED,
          "The test of whether %s gives the other answer in %s, and no assertion notices. Check %s for both answers."
              .formatted(
                  comparison.is(comparison.whenTrue()),
                  witnesses.text(),
                  Words.outcome(code.routine())),
          witnesses,
          code.cause(List.of(jump, differing)),
          weight);
    }
    Orders orders = comparison.toward(jump, taken.get()).where(differing::has);
    Orders rest = differing.where(sign -> !orders.has(sign));
    boolean lacksRest =
        !rest.signs().replace("?", "").isEmpty()
            || (comparison.kind() != Comparison.Kind.NUMBERS && rest.has("?"));
    Turn turn =
        new Turn(
            comparison,
            orders,
            orders.among(seen),
            Act.on(code, jump, taken.get()),
            Act.on(code, jump, taken.get() == target ? jump + 1 : target));
    return unnoticed(
        turn,
        Optional.of(rest)
            .filter(each -> lacksRest && evidence.isWhole() && rest.among(seen).isEmpty()),
        weight);
  }

  /** For values in these orders, the mutant goes another way. */
  private record Turn(
      Comparison comparison,
      Orders orders,
      List<Sighting> seen,
      Optional<Act> skipped,
      Optional<Act> entered) {}

  /** The untried orders are those in which the mutant differs too, and that no test has. */
  private Draft unnoticed(Turn turn, Optional<Orders> untried, int weight) {
    Comparison comparison = turn.comparison();
    Witnesses witnesses = evidence.witnesses(turn.seen(), evidence.infecting(placed));
    Optional<Sighting> example = Evidence.example(turn.seen());
    String where = example.map(comparison::values).orElseGet(() -> comparison.is(turn.orders()));
    String more =
        untried
            .map(orders -> " No test has a case where " + comparison.is(orders) + ": add that too.")
            .orElse("");
    String cause =
        untried
            .map(orders -> cause(comparison, placed.at(), orders))
            .or(
                () ->
                    turn.skipped()
                        .filter(act -> weight == Draft.HIGH)
                        .map(act -> code.blockCause(act.at())))
            .orElseGet(() -> cause(comparison, placed.at(), turn.orders()));
    if (turn.skipped().isEmpty() && turn.entered().filter(Act::isCall).isPresent()) {
      Act call = turn.entered().get();
      return new Draft(
          Hint.Kind.UNCHECKED_ABSENCE,
          "Where %s, as in %s, the mutant %s%s and the original does not. No test checks that this call is left out: assert that its effect is absent.%s"
              .formatted(where, witnesses.text(), call.text(), code.atLine(call.at()), more),
          witnesses,
          cause,
          weight);
    }
    String change =
        comparison.flipped(example.map(Sighting::shape).orElse("="))
            + (comparison.kind() == Comparison.Kind.FLAG || where.isEmpty()
                ? ""
                : " where " + where);
    return new Draft(
        Hint.Kind.UNNOTICED,
        "In %s, %s. %s Assert on %s, for input where that shows.%s"
            .formatted(
                witnesses.text(),
                change,
                consequence(turn),
                Words.outcome(code.routine()),
                Approach.unmasking(code, placed.at()) + more),
        witnesses,
        cause,
        weight);
  }

  private String consequence(Turn turn) {
    Optional<String> skipped = turn.skipped().map(act -> act.text() + code.atLine(act.at()));
    Optional<String> entered = turn.entered().map(act -> act.text() + code.atLine(act.at()));
    if (entered.isPresent()) {
      return "No assertion notices that the mutant then "
          + entered.get()
          + skipped.map(act -> ", where the original " + act).orElse("")
          + ".";
    }
    return skipped
        .map(act -> "No assertion notices that only the original then " + act + ".")
        .orElse("No assertion notices.");
  }

  /**
   * The two connectors differ where the right side has the last word, and says what the left did
   * not.
   */
  Draft connector() {
    Body body = code.body();
    Connection connection =
        code.comparisons().conditions().connectionAfter(placed.at()).orElseThrow();
    List<Sighting> deciding = new ArrayList<>();
    for (int jump = connection.middle() + 1; jump <= connection.last(); jump++) {
      if (Code.isCondition(body.at(jump))) {
        deciding.addAll(towardShortcut(connection, jump).among(evidence.at(jump)));
      }
    }
    Comparison left = Comparison.at(code, connection.middle());
    Comparison right = Comparison.at(code, connection.last());
    Orders decides = towardShortcut(connection, connection.last());
    String wanted = left.is(left.jumping().others()) + " and " + right.is(decides);
    String cause = cause(right, connection.last(), decides);
    String outcome = Words.outcome(code.routine());
    if (deciding.isEmpty()) {
      Witnesses visitors =
          evidence.visitors(
              evidence.reaching(connection.last()).isEmpty() ? placed.at() : connection.last());
      String lack =
          evidence.at(placed.at()).isEmpty()
              ? "No assertion in %s tells `&&` from `||`"
              : "In %s, the right side never decides alone";
      return new Draft(
          evidence.at(placed.at()).isEmpty() ? Hint.Kind.UNNOTICED : Hint.Kind.NOT_INFECTED,
          (lack + ".%s Add a case where %s, and check %s.")
              .formatted(visitors.text(), evidence.caveat(), wanted, outcome),
          visitors,
          cause,
          Draft.RAISED);
    }
    Witnesses witnesses = evidence.witnesses(deciding, new BitSet());
    boolean isOr = placed.before().equals("||");
    return new Draft(
        Hint.Kind.UNNOTICED,
        "In %s, the condition becomes %s instead of %s where %s. No assertion notices. Assert on %s, for input where that shows."
            .formatted(witnesses.text(), !isOr, isOr, wanted, outcome),
        witnesses,
        cause,
        Draft.RAISED);
  }

  private Orders towardShortcut(Connection connection, int jump) {
    Comparison comparison = Comparison.at(code, jump);
    Body body = code.body();
    return Stream.of(jump + 1, body.target(jump))
        .filter(way -> body.pastGotos(way) == connection.shortcut())
        .map(way -> comparison.toward(jump, way))
        .findFirst()
        .orElse(new Orders(""));
  }

  /** For a {@code literal} that a jump compares with. */
  Draft bound(int jump) {
    Comparison comparison = Comparison.at(code, jump);
    String values = Words.code(placed.after());
    if (comparison.sign().equals("==") || comparison.sign().equals("!=")) {
      values = Words.code(placed.before()) + " or " + values;
    }
    Witnesses visitors = evidence.visitors(jump);
    return new Draft(
        Hint.Kind.NOT_INFECTED,
        "In %s, %s is never %s%s. Add a case where it is, and check %s."
            .formatted(
                visitors.text(),
                comparison.left(),
                values,
                comparison.closest(evidence.at(jump)),
                Words.outcome(code.routine())),
        visitors,
        code.cause(List.of(jump, values)),
        Draft.USUAL);
  }

  /** For {@code switch}. */
  Draft label() {
    String label = Words.code(placed.mutant().description().replaceFirst(" sent to default$", ""));
    String outcome = Words.outcome(code.routine());
    String cause = code.cause(List.of(placed.at(), placed.variant()));
    if (evidence.infecting(placed).isEmpty()) {
      Witnesses visitors = evidence.visitors(placed.at());
      return new Draft(
          Hint.Kind.NOT_INFECTED,
          "In %s, the switch never takes %s. Add that case, and check %s."
              .formatted(visitors.text(), label, outcome),
          visitors,
          cause,
          Draft.USUAL);
    }
    Witnesses witnesses = evidence.witnesses(evidence.infecting(placed));
    return new Draft(
        Hint.Kind.UNNOTICED,
        "In %s, the switch takes its default instead of %s, and no assertion notices. Check %s in that case."
            .formatted(witnesses.text(), label, outcome),
        witnesses,
        cause,
        Draft.HIGH);
  }
}
