package dev.mutate.search.writing;

import dev.mutate.search.running.Outcome;
import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in a name what a test shows: the call, its outcome, and what is special about its input. */
final class Behaviour {
  private static final int CONDITIONS = 3;

  private final Draft draft;
  private final Conventions conventions;

  /** The calls to the project, up to the asserted step, the last first. */
  private final List<Step> calls = new ArrayList<>();

  Behaviour(Draft draft, Conventions conventions) {
    this.draft = draft;
    this.conventions = conventions;
    for (Step step : draft.script().first(draft.outcomes().size()).steps()) {
      if (step.isCall() && conventions.classes().owns(member(step).owner())) {
        calls.add(0, step);
      }
    }
  }

  private Member member(Step step) {
    return conventions.classes().member(step.member());
  }

  /** Each with one more condition than the one before. */
  List<String> names() {
    if (calls.isEmpty()) {
      throw new Unwritable(draft.script());
    }
    Step main = calls.get(0);
    String name =
        Words.uncapitalized(called(main)) + (main.equals(draft.asserted()) ? outcome() : effect());
    List<String> names = new ArrayList<>();
    for (String condition : conditions().stream().limit(CONDITIONS).toList()) {
      name += condition;
      names.add(name);
    }
    return names.isEmpty() ? List.of(name) : names;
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
      int at = asserted.operands().indexOf(new Value.Ref(same.step()));
      return at == 0 && member(asserted).hasReceiver()
          ? "ReturnsItsReceiver"
          : "ReturnsTheSame" + Words.capitalized(typeOf(new Value.Ref(same.step())));
    }
    if (expected instanceof Outcome.Plain plain) {
      return "Returns" + result(plain.value());
    }
    return expected instanceof Outcome.Other ? "ReturnsAnInstance" : "Succeeds";
  }

  private String typeOf(Value value) {
    return new Typing(conventions.classes(), draft.script())
        .of(value)
        .raw()
        .getSimpleName()
        .replace("[]", "Array");
  }

  /** Where the assertion is on an object of the JDK's. */
  private String effect() {
    Step asserted = draft.asserted();
    Value asked = asserted.operands().isEmpty() ? Value.NULL : asserted.operands().get(0);
    boolean isResult = calls.get(0).ref().equals(asked);
    if (!asserted.isCall()) {
      int at = calls.get(0).operands().indexOf(asked);
      return "Updates"
          + Words.capitalized(conventions.parameter(calls.get(0), at).orElse("ItsArgument"));
    }
    String getter = called(asserted).replaceFirst("^(Get|Is|To)(?=[A-Z])", "");
    String value =
        draft.expected() instanceof Outcome.Plain plain ? result(plain.value()) : "Result";
    if (getter.equals("String") || getter.equals("ByteArray")) {
      return (isResult ? "Gives" : "Writes") + value;
    }
    return "Gives" + getter + (value.equals("Text") || value.equals("Result") ? "" : value);
  }

  private String result(Value value) {
    if (value instanceof Value.Scalar scalar) {
      return switch (scalar.kind()) {
        case BOOLEAN -> scalar.bits() == 0 ? "False" : "True";
        case CHAR -> "Character";
        default -> Words.ofNumber(scalar.number());
      };
    }
    if (value instanceof Value.Text text) {
      return text.text().isEmpty() ? "EmptyText" : given(text).orElse("Text");
    }
    if (value instanceof Value.Items items) {
      int count = items.parts().size() / items.shape().stride();
      return count == 0 ? "NoItems" : count == 1 ? "OneItem" : count + "Items";
    }
    if (value instanceof Value.Constant constant) {
      return Words.ofConstant(constant.name());
    }
    return value instanceof Value.Null ? "Null" : typeOf(value);
  }

  private Optional<String> given(Value value) {
    return calls.stream()
        .flatMap(step -> conventions.parameter(step, step.operands().indexOf(value)).stream())
        .findFirst()
        .map(name -> "TheGiven" + Words.capitalized(name));
  }

  private List<String> conditions() {
    List<String> conditions = new ArrayList<>();
    for (Step step : calls) {
      boolean isMain = step.equals(calls.get(0));
      Member member = member(step);
      List<String> oddities = oddities(step);
      boolean onlyMakes = !member.hasReceiver() && member.result() != void.class;
      if (!isMain
          && !onlyMakes
          && member.code().getParameterCount() + (member.result() == void.class ? 1 : 0) > 0) {
        String detail =
            member.code().getParameterCount() == 1
                ? plainly(step.operands().get(step.operands().size() - 1))
                : "";
        conditions.add("After" + called(step) + detail);
      } else {
        for (String oddity : oddities) {
          conditions.add((conditions.isEmpty() ? (isMain ? "For" : "With") : "And") + oddity);
        }
      }
    }
    if (conditions.isEmpty() && calls.size() > 1 && calls.get(0).operands().size() == 1) {
      conditions.add("ByDefault");
    }
    return conditions;
  }

  private String plainly(Value value) {
    return value instanceof Value.Null
            || value instanceof Value.Constant
            || (value instanceof Value.Scalar scalar && scalar.kind() != Kind.CHAR)
        ? result(value)
        : "";
  }

  /** Shrinking has left an argument odd only where that matters. */
  private List<String> oddities(Step step) {
    List<String> oddities = new ArrayList<>();
    for (int at = member(step).firstArgument(); at < step.operands().size(); at++) {
      Value value = held(step.operands().get(at));
      String name = Words.capitalized(conventions.parameter(step, at).orElse(""));
      String noun = name.isEmpty() ? "Argument" : name;
      if (value instanceof Value.Null) {
        oddities.add("Null" + noun);
      } else if (value instanceof Value.Text text && !text.text().equalsIgnoreCase(name)) {
        traitOf(text.text(), noun).ifPresent(oddities::add);
      } else if (value instanceof Value.Items items
          && items.parts().size() != items.shape().stride()) {
        oddities.add((items.parts().isEmpty() ? "Empty" : "Several") + noun);
      } else if (value instanceof Value.Scalar flag && flag.kind() == Kind.BOOLEAN) {
        Stream.of(noun).limit(flag.bits()).forEach(oddities::add);
      } else if (!plainly(value).isEmpty() && !plainly(value).equals("1")) {
        oddities.add(name + plainly(value));
      }
    }
    return oddities;
  }

  private Value held(Value value) {
    return draft.script().steps().stream()
        .filter(step -> !step.isCall() && step.ref().equals(value))
        .map(Inliner::valueOf)
        .findFirst()
        .orElse(value);
  }

  private static Optional<String> traitOf(String text, String noun) {
    if (text.isBlank()) {
      return Optional.of((text.isEmpty() ? "Empty" : "Blank") + noun);
    }
    if (!text.strip().equals(text)) {
      return Optional.of(
          noun + (text.stripLeading().equals(text) ? "WithTrailingSpace" : "WithLeadingSpace"));
    }
    if (text.lines().count() > 1) {
      return Optional.of(noun + "OfSeveralLines");
    }
    return text.length() > 1 ? Optional.of(noun + "OfLength" + text.length()) : Optional.empty();
  }
}
