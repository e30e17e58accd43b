package dev.mutate.report;

import dev.mutate.model.SourceEdit;
import dev.mutate.model.SourceEdit.Position;
import java.util.List;
import java.util.stream.IntStream;

/** A source's text by line and column. Make one for each file: only that reads the whole text. */
public final class SourceText {
  private final String text;

  /** The offset of each line. The last is that of the empty line after a final line end. */
  private final int[] starts;

  /**
   * An edit with the rest of the lines that it touches.
   *
   * @param line the number of the first of them
   * @param before the start of the first line, up to the edit
   * @param after the rest of the last line, without its line end
   */
  public record Hunk(int line, String before, String original, String replacement, String after) {
    public List<String> removed() {
      return (before + original + after).lines().toList();
    }

    /** Empty if the edit leaves only white space. */
    public List<String> added() {
      String edited = before + replacement + after;
      return edited.isBlank() ? List.of() : edited.lines().toList();
    }
  }

  public SourceText(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    for (int at = 0; at < text.length(); at++) {
      char each = text.charAt(at);
      if (each == '\n' || (each == '\r' && !text.startsWith("\n", at + 1))) {
        found.add(at + 1);
      }
    }
    starts = found.build().toArray();
  }

  public int lineCount() {
    return starts[starts.length - 1] == text.length() ? starts.length - 1 : starts.length;
  }

  /** A line without its end, counted from 1. */
  public String line(int number) {
    return text.substring(starts[number - 1], end(number));
  }

  /** Whether the edit's places exist in this text. */
  public boolean holds(SourceEdit edit) {
    return holds(edit.start()) && holds(edit.end()) && offset(edit.start()) <= offset(edit.end());
  }

  /** The text that the edit replaces, with the file's own line ends. */
  public String original(SourceEdit edit) {
    return text.substring(offset(edit.start()), offset(edit.end()));
  }

  public Hunk hunk(SourceEdit edit) {
    return new Hunk(
        edit.start().line(),
        text.substring(starts[edit.start().line() - 1], offset(edit.start())),
        original(edit),
        edit.replacement(),
        text.substring(offset(edit.end()), end(edit.end().line())));
  }

  private boolean holds(Position place) {
    return place.line() >= 1
        && place.line() <= starts.length
        && place.column() >= 1
        && place.column() - 1 <= end(place.line()) - starts[place.line() - 1];
  }

  private int offset(Position place) {
    return starts[place.line() - 1] + place.column() - 1;
  }

  private int end(int line) {
    if (line == starts.length) {
      return text.length();
    }
    return starts[line] - (text.startsWith("\r\n", starts[line] - 2) ? 2 : 1);
  }
}
