package dev.mutate.search.writing;

import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in a name what a test shows: the call, its outcome, and what is special about its input. */
final class Behaviour {
  private static final int CONDITIONS = 3;
  private static final int LONGEST = 76;
  private static final Pattern MAKES =
      Pattern.compile("(get|to|as|build|create|new|iterator|stream).*");

  private final Draft draft;
  private final Conventions conventions;
  private final Inputs inputs;

  /** The calls to the project, up to the asserted step, the last first. */
  private final List<Step> calls = new ArrayList<>();

  Behaviour(Draft draft, Conventions conventions) {
    this.draft = draft;
    this.conventions = conventions;
    inputs = new Inputs(draft.script(), conventions);
    for (Step step : draft.script().first(draft.outcomes().size()).steps()) {
      if (step.isCall() && conventions.classes().owns(member(step).owner())) {
        calls.add(0, step);
      }
    }
    if (calls.isEmpty()) {
      throw new Unwritable(draft.script());
    }
    if (calls.size() > 1 && asksResultOf(calls.get(1))) {
      calls.remove(0);
    }
  }

  /** Whether the assertion only asks for a part of what a call worked out. */
  private boolean asksResultOf(Step call) {
    Member member = member(call);
    return draft.asserted().operands().equals(List.of(call.ref()))
        && !draft.expected().isAbrupt()
        && !member.isConstructor()
        && member.code().getParameterCount() > 0
        && !member.owner().isAssignableFrom(member.result());
  }

  private Member member(Step step) {
    return conventions.classes().member(step.member());
  }

  /** Each with one more condition than the one before, and last, one with the parameters' types. */
  List<String> names() {
    Step main = calls.get(0);
    if (draft.asserted().member().equals(Step.EQUALS)) {
      boolean areEqual = draft.expected().equals(new Outcome.Plain(Kind.BOOLEAN.scalar(true)));
      return List.of(
          Words.uncapitalized(called(main))
              + (areEqual ? "IsTheSameForEqualValues" : "DiffersForDifferentValues"));
    }
    String stem =
        Words.uncapitalized(called(main)) + (main.equals(draft.asserted()) ? outcome() : effect());
    List<String> names = new ArrayList<>();
    for (String condition : conditions(stem).stream().distinct().limit(CONDITIONS).toList()) {
      String name = (names.isEmpty() ? stem : names.get(names.size() - 1)) + condition;
      if (name.length() <= LONGEST) {
        names.add(name);
      }
    }
    if (names.isEmpty()) {
      names.add(stem);
    }
    if (member(main).code().getParameterCount() > 0) {
      names.add(
          stem
              + Stream.of(member(main).code().getParameterTypes())
                  .map(Words::ofType)
                  .collect(Collectors.joining("And", "For", "")));
    }
    return Stream.concat(
            names.stream().limit(1),
            names.stream().skip(1).filter(name -> name.length() <= LONGEST))
        .toList();
  }

  private String called(Step step) {
    Member member = member(step);
    return member.isConstructor()
        ? "New" + member.owner().getSimpleName()
        : Words.capitalized(member.code().getName());
  }

  private String outcome() {
    Outcome expected = draft.expected();
    if (expected instanceof Outcome.Thrown thrown) {
      return "Throws" + conventions.classes().type(thrown.type()).getSimpleName();
    }
    if (expected instanceof Outcome.Same same) {
      Step asserted = draft.asserted();
      return asserted.operands().indexOf(new Value.Ref(same.step())) == 0
              && member(asserted).hasReceiver()
          ? "ReturnsItsReceiver"
          : "ReturnsTheSame" + inputs.typeOf(new Value.Ref(same.step()));
    }
    if (expected instanceof Outcome.Plain plain) {
      return "Returns" + given(plain.value()).orElseGet(() -> inputs.describe(plain.value()));
    }
    return expected instanceof Outcome.Other ? "ReturnsAnInstance" : "Succeeds";
  }

  /** Where the assertion is on a result's getter, or on an object of the JDK's. */
  private String effect() {
    Step asserted = draft.asserted();
    Value asked = asserted.operands().isEmpty() ? Value.Null.VALUE : asserted.operands().get(0);
    if (!asserted.isCall()) {
      int at = calls.get(0).operands().indexOf(asked);
      return "Updates"
          + Words.capitalized(conventions.parameter(calls.get(0), at).orElse("ItsArgument"));
    }
    String getter = called(asserted).replaceFirst("^(Get|Is|To)(?=[A-Z])", "");
    Value value = draft.expected() instanceof Outcome.Plain plain ? plain.value() : asked;
    String what = given(value).orElseGet(() -> inputs.describe(value));
    if (getter.equals("String") || getter.equals("ByteArray")) {
      return (calls.get(0).ref().equals(asked) ? "Gives" : "Writes") + what;
    }
    if (what.startsWith("TheGiven") || what.equals("Text") || value.equals(asked)) {
      return (what.startsWith("TheGiven") ? "Keeps" : "Gives") + getter;
    }
    return "Gives" + getter + (value instanceof Value.Items ? "Of" : "") + what;
  }

  /** A number only counts where its parameter goes by the getter's name. */
  private Optional<String> given(Value value) {
    String asked = draft.asserted().member().toLowerCase(Locale.ROOT).replaceFirst(".*#", "");
    return calls.stream()
        .flatMap(step -> conventions.parameter(step, step.operands().indexOf(value)).stream())
        .filter(
            name ->
                value instanceof Value.Text text
                    ? !text.text().isEmpty()
                    : value instanceof Value.Scalar scalar
                        && scalar.kind() != Kind.BOOLEAN
                        && asked.contains(name.toLowerCase(Locale.ROOT) + "()"))
        .findFirst()
        .map(name -> "TheGiven" + Words.capitalized(name));
  }

  private List<String> conditions(String stem) {
    List<String> conditions = new ArrayList<>();
    if (stem.contains("TheGiven")) {
      return conditions;
    }
    for (Step step : calls) {
      boolean isMain = step.equals(calls.get(0));
      List<String> oddities = inputs.oddities(step);
      if (!isMain && changesSomething(step)) {
        boolean hasOne = member(step).code().getParameterCount() == 1;
        conditions.add(
            "After"
                + called(step)
                + (hasOne ? inputs.plainly(step.operands().get(step.operands().size() - 1)) : ""));
      } else if (!oddities.isEmpty()) {
        List<String> first = oddities.subList(0, Math.min(2, oddities.size()));
        conditions.add((isMain ? "For" : "With") + String.join("And", first));
      }
    }
    if (conditions.isEmpty()
        && calls.size() > 1
        && stem.matches("(get|is|has|to)[A-Z].*Returns(?!TheSame).*")
        && member(calls.get(0)).code().getParameterCount() == 0) {
      conditions.add("ByDefault");
    }
    return conditions;
  }

  /** Unlike a call that only makes an object. */
  private boolean changesSomething(Step step) {
    Member member = member(step);
    boolean isUsed =
        draft.script().steps().stream().anyMatch(each -> each.uses().contains(step.id()))
            || draft.expectedUses().contains(step.id());
    return !member.isConstructor()
        && (!isUsed
            || (member.hasReceiver()
                && (member.code().getParameterCount() > 0
                    || !MAKES.matcher(member.code().getName()).matches())));
  }
}
