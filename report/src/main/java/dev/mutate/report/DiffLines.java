package dev.mutate.report;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** A mutant's diff for the terminal: numbered lines, with the changed columns marked. */
final class DiffLines {
  private static final String TAB = "    ";

  private final Colours colours;
  private final int digits;
  private final List<String> lines = new ArrayList<>();

  private DiffLines(Colours colours, int lastLine) {
    this.colours = colours;
    digits = Integer.toString(lastLine).length();
  }

  /**
   * The removed and added lines.
   *
   * @param context how many lines to show before and after them
   * @param room how many to show of each kind
   */
  static List<String> of(
      SourceText text, SourceText.Hunk hunk, int context, int room, Colours colours) {
    int next = hunk.line() + hunk.removed().size();
    int last = Math.max(next, hunk.line() + hunk.added().size()) - 1 + context;
    DiffLines diff = new DiffLines(colours, last);
    diff.addUnchanged(text, hunk.line() - context, hunk.line());
    diff.addChanged('-', hunk, hunk.original(), room);
    if (!hunk.added().isEmpty()) {
      diff.addChanged('+', hunk, hunk.replacement(), room);
    }
    diff.addUnchanged(text, next, next + context);
    return diff.lines;
  }

  /** Only the line, for a mutant that has no diff. Empty if the source has no such line. */
  static List<String> line(SourceText text, int number) {
    DiffLines diff = new DiffLines(Colours.OFF, number);
    diff.addUnchanged(text, number, number + 1);
    return diff.lines;
  }

  private void addUnchanged(SourceText text, int from, int until) {
    for (int at = Math.max(1, from); at < until && at <= text.lineCount(); at++) {
      lines.add((margin(' ', Integer.toString(at)) + shown(text.line(at))).stripTrailing());
    }
  }

  private void addChanged(char sign, SourceText.Hunk hunk, String changed, int room) {
    String colour = sign == '-' ? Colours.RED : Colours.GREEN;
    String[] parts = changed.split("\r\n|\r|\n", -1);
    for (int at = 0; at < Math.min(room, parts.length); at++) {
      String part = shown(parts[at]);
      String marked = at == 0 ? part : part.stripLeading();
      String before =
          at == 0 ? shown(hunk.before()) : part.substring(0, part.length() - marked.length());
      String after = at == parts.length - 1 ? shown(hunk.after()) : "";
      lines.add(
          colours.paint(colour, margin(sign, Integer.toString(hunk.line() + at)) + before)
              + colours.paint(colour + ";" + Colours.REVERSE, marked)
              + colours.paint(colour, after));
      boolean isPartOfLine = !marked.isBlank() && !(before + after).isBlank();
      if (colours == Colours.OFF && isPartOfLine) {
        lines.add(margin(' ', "") + " ".repeat(width(before)) + "^".repeat(width(marked)));
      }
    }
    if (parts.length > room) {
      String rest = "... and " + TerminalText.count(parts.length - room, "more line");
      lines.add(colours.paint(colour, margin(sign, "") + rest));
    }
  }

  private String margin(char sign, String number) {
    return sign + " ".repeat(1 + digits - number.length()) + number + " | ";
  }

  private static String shown(String source) {
    return TerminalText.printable(source.replace("\t", TAB));
  }

  /** A Chinese character takes two columns, and a combining accent none. */
  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
