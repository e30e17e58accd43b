package dev.mutate.search.writing;

import dev.mutate.search.script.Kind;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts a script's values into words for a name. */
record Inputs(Script script, Conventions conventions) {
  private static final Pattern WORD = Pattern.compile("[a-z][a-z0-9]{0,9}");
  private static final int LONGEST_SIGN = 16;

  String typeOf(Value value) {
    return Words.ofType(new Typing(conventions.classes(), script).of(value).raw());
  }

  String describe(Value value) {
    if (value instanceof Value.Scalar scalar) {
      return switch (scalar.kind()) {
        case BOOLEAN -> scalar.bits() == 0 ? "False" : "True";
        case CHAR -> "Character";
        default -> Words.ofNumber(scalar.number());
      };
    }
    if (value instanceof Value.Text text) {
      return text.text().isEmpty() ? "EmptyText" : "Text";
    }
    if (value instanceof Value.Items items) {
      int count = items.parts().size() / items.shape().stride();
      return count == 0 ? "NoItems" : count == 1 ? "OneItem" : count + "Items";
    }
    if (value instanceof Value.Constant constant) {
      return Words.ofConstant(constant.name());
    }
    if (value instanceof Value.ClassLiteral literal) {
      return Words.ofType(conventions.classes().type(literal.name())) + "Class";
    }
    return value instanceof Value.Null ? "Null" : typeOf(value);
  }

  /** Empty unless one word says it all. */
  String plainly(Value value) {
    boolean isOneWord =
        value instanceof Value.Null
            || value instanceof Value.Constant
            || (value instanceof Value.Scalar scalar && scalar.kind() != Kind.CHAR);
    return isOneWord ? describe(value) : "";
  }

  /** Those of a call's arguments. Shrinking has left one odd only where that matters. */
  List<String> oddities(Step step) {
    List<String> oddities = new ArrayList<>();
    for (int at = conventions.classes().member(step.member()).firstArgument();
        at < step.operands().size();
        at++) {
      oddity(
              held(step.operands().get(at)),
              Words.capitalized(conventions.parameter(step, at).orElse("")))
          .ifPresent(oddities::add);
    }
    return oddities;
  }

  private Optional<String> oddity(Value value, String name) {
    String noun = name.isEmpty() ? "Argument" : name;
    if (value instanceof Value.Null) {
      return Optional.of("Null" + noun);
    } else if (value instanceof Value.Text text) {
      return text.text().equalsIgnoreCase(name) ? Optional.empty() : traitOf(text.text(), noun);
    } else if (value instanceof Value.Items items) {
      return items.parts().size() == items.shape().stride()
          ? oddity(items.parts().get(0), name)
          : Optional.of((items.parts().isEmpty() ? "Empty" : "Several") + noun);
    } else if (value instanceof Value.Scalar flag && flag.kind() == Kind.BOOLEAN) {
      return Optional.of(noun).filter(word -> flag.bits() != 0);
    } else if (value instanceof Value.Scalar letter && letter.kind() == Kind.CHAR) {
      return Character.isLetter((char) letter.bits())
          ? Optional.empty()
          : sign((char) letter.bits());
    }
    return Optional.of(plainly(value))
        .filter(word -> !word.isEmpty() && !word.equals("1"))
        .map(word -> name + word);
  }

  private Value held(Value value) {
    return script.steps().stream()
        .filter(step -> !step.isCall() && step.ref().equals(value))
        .map(Inliner::valueOf)
        .findFirst()
        .orElse(value);
  }

  private static Optional<String> traitOf(String text, String noun) {
    if (text.isBlank()) {
      return Optional.of((text.isEmpty() ? "Empty" : "Blank") + noun);
    }
    if (WORD.matcher(text).matches()) {
      return Optional.of(Words.capitalized(text)).filter(word -> word.length() > 1);
    }
    int first =
        IntStream.range(0, text.length())
            .filter(at -> !Character.isLetterOrDigit(text.charAt(at)))
            .findFirst()
            .orElse(-1);
    if (first < 0) {
      return Optional.of(noun + "OfLength" + text.length());
    }
    String place = first == 0 ? "Leading" : first == text.length() - 1 ? "Trailing" : "";
    return sign(text.charAt(first)).map(sign -> noun + "With" + place + sign);
  }

  /** By the first words of its name in Unicode. */
  private static Optional<String> sign(char letter) {
    String name = letter == '\t' ? "TAB" : letter == '-' ? "HYPHEN" : Character.getName(letter);
    return Optional.ofNullable(name)
        .map(
            words ->
                Words.ofConstant(words.replaceFirst(" \\(.*| SIGN$", "").replaceAll("\\W", "_")))
        .filter(word -> word.length() <= LONGEST_SIGN);
  }
}
