package dev.mutate.report.page;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Source;
import dev.mutate.model.SourceEdit;
import dev.mutate.model.SourceEdit.Position;
import dev.mutate.report.SourceText;
import dev.mutate.report.TerminalText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A file's text with a place for each of its mutants. The viewer fails on a place that the text
 * lacks, so a mutant without a source line gets a comment that describes it, past the end of what
 * source there is, and on its own line number if it has one.
 */
final class ShownSource {
  private static final String NOT_FOUND = "// The source was not found. These are the mutants.";

  private final StringBuilder text;
  private final Map<String, Place> places = new HashMap<>();
  private int lines;

  /**
   * Where a mutant is shown.
   *
   * @param replacement null if the exact edit is unknown
   */
  record Place(Position start, Position end, @Nullable String replacement) {}

  ShownSource(@Nullable Source source, List<JudgedMutant> mutants) {
    String original = source == null ? "" : source.text();
    SourceText known = new SourceText(original);
    text = new StringBuilder(original);
    lines = known.lineCount();
    SortedMap<Integer, List<Mutant>> pastEnd = new TreeMap<>();
    List<Mutant> unnumbered = new ArrayList<>();
    for (JudgedMutant each : mutants) {
      Mutant mutant = each.mutant();
      SourceEdit edit = each.explanation().edit();
      if (edit != null && known.holds(edit)) {
        places.put(mutant.id(), new Place(edit.start(), edit.end(), edit.replacement()));
      } else if (mutant.line() == 0) {
        unnumbered.add(mutant);
      } else if (mutant.line() > lines) {
        pastEnd.computeIfAbsent(mutant.line(), line -> new ArrayList<>()).add(mutant);
      } else {
        places.put(mutant.id(), wholeLine(mutant.line(), known.line(mutant.line())));
      }
    }
    if (source == null && !pastEnd.containsKey(1)) {
      startLine(1);
      text.append(NOT_FOUND).append('\n');
    }
    pastEnd.forEach(this::describe);
    for (Mutant each : unnumbered) {
      describe(lines + 1, List.of(each));
    }
  }

  String text() {
    return text.toString();
  }

  Place place(Mutant mutant) {
    return requireNonNull(places.get(mutant.id()));
  }

  private static Place wholeLine(int number, String line) {
    int indent = line.length() - line.stripLeading().length();
    return new Place(
        new Position(number, indent + 1), new Position(number, line.length() + 1), null);
  }

  private void describe(int line, List<Mutant> mutants) {
    startLine(line);
    int lineStart = text.length();
    Mutant first = mutants.get(0);
    text.append("// ").append(TerminalText.printable(first.method()));
    String separator = first.line() == 0 ? ", line unknown: " : ": ";
    for (Mutant each : mutants) {
      text.append(separator);
      Position start = new Position(line, text.length() - lineStart + 1);
      text.append(TerminalText.printable(each.description()));
      places.put(
          each.id(), new Place(start, new Position(line, text.length() - lineStart + 1), null));
      separator = "; ";
    }
    text.append('\n');
  }

  private void startLine(int number) {
    // After a last line that ends with CR, this makes CRLF, which is still one line end.
    if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append('\n');
    }
    text.append("\n".repeat(number - lines - 1));
    lines = number;
  }
}
