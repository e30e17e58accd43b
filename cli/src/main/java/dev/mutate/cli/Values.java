package dev.mutate.cli;

import dev.mutate.model.Hazard;
import dev.mutate.model.Operator;
import dev.mutate.model.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. Picocli's own complaints would name Java types. */
final class Values {
  private Values() {}

  static CommandLine teach(CommandLine command) {
    return command
        .registerConverter(Duration.class, Durations::parse)
        .registerConverter(Path.class, Values::path)
        .registerConverter(
            SelectCommand.View.class, text -> choice(text, SelectCommand.View.values()))
        .registerConverter(Integer.class, new Gates.Count())
        .registerConverter(Hazard.class, text -> choice(text, Hazard.values()))
        .registerConverter(
            ScoreOptions.Trust.class, text -> choice(text, ScoreOptions.Trust.values()))
        .registerConverter(
            Settings.Isolation.class, text -> choice(text, Settings.Isolation.values()))
        .registerConverter(
            Settings.Confirmation.class, text -> choice(text, Settings.Confirmation.values()));
  }

  /** As {@link Operator#parse}, but a wrong name gets the nearest right one. */
  static Set<Operator> operators(String list) {
    return Operator.parse(
        list, typed -> Spelling.suggestion(typed, Operator.names()) + " " + Operator.choices());
  }

  private static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException failure) {
      throw new TypeConversionException(
          "'%s' is no valid path (%s). If it is in another script, use a UTF-8 locale, as in LC_ALL=C.UTF-8."
              .formatted(text, failure.getReason()));
    }
  }

  private static <T extends Enum<T>> T choice(String text, T[] choices) {
    for (T choice : choices) {
      if (choice.name().equalsIgnoreCase(text.strip())) {
        return choice;
      }
    }
    String names = Stream.of(choices).map(Enum::name).collect(Collectors.joining(", "));
    throw new TypeConversionException(
        "'" + text + "' is unknown. Give one of " + names.toLowerCase(Locale.ROOT) + ".");
  }
}
