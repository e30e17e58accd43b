package dev.mutate.runner.suggesting;

import dev.mutate.protocol.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Prints statements. A group that does not fit on its line takes all its breaks. */
final class Layout {
  private static final int WIDTH = 100;

  private final Imports imports;
  private final String unit;
  private final List<String> lines = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();

  /** The indentation of the current statement's first line, and of the current line. */
  private int margin;

  private int level;

  /**
   * Starts with an empty page.
   *
   * @param unit one level of indentation
   */
  Layout(Imports imports, String unit) {
    this.imports = imports;
    this.unit = unit;
  }

  /** The lines of some statements, or of the parts of a declaration. */
  List<String> print(List<Code> statements, int indent) {
    statements.forEach(each -> statement(each, indent));
    return lines;
  }

  private void statement(Code code, int indent) {
    margin = indent;
    level = indent;
    print(code, 0);
    endLine();
  }

  private void endLine() {
    lines.add(line.isEmpty() ? "" : unit.repeat(level) + line);
    line.setLength(0);
  }

  /**
   * Prints a part.
   *
   * @param trailing how much must follow it on the same line
   */
  private void print(Code code, int trailing) {
    if (code instanceof Code.Block block) {
      int outer = margin;
      line.append('{');
      endLine();
      block.statements().forEach(each -> statement(each, outer + 1));
      margin = outer;
      level = outer;
      line.append('}');
    } else if (code instanceof Code.Group group && !fits(group, trailing)) {
      int outer = level;
      List<Code> parts = group.parts();
      for (int at = 0; at < parts.size(); at++) {
        if (parts.get(at) instanceof Code.Break taken) {
          endLine();
          level = outer + (taken.indents() ? 2 : 0);
        } else {
          print(parts.get(at), unbroken(parts.subList(at + 1, parts.size()), trailing));
        }
      }
    } else {
      line.append(flat(code));
    }
  }

  private boolean fits(Code.Group group, int trailing) {
    int indent = level * unit.replace("\t", "    ").length();
    return indent + line.length() + flat(group).length() + trailing <= WIDTH;
  }

  /** The length of some parts up to the first place where they can break. */
  private int unbroken(List<Code> parts, int trailing) {
    int length = trailing;
    for (int at = parts.size() - 1; at >= 0; at--) {
      Code part = parts.get(at);
      if (part instanceof Code.Group group) {
        length = unbroken(group.parts(), length);
      } else {
        length =
            part instanceof Code.Break || part instanceof Code.Block
                ? 0
                : length + flat(part).length();
      }
    }
    return length;
  }

  private String flat(Code code) {
    if (code instanceof Code.Text text) {
      return text.text();
    } else if (code instanceof Code.TypeName type) {
      return imports.name(type);
    } else if (code instanceof Code.Imported method) {
      return imports.name(method);
    } else if (code instanceof Code.Break untaken) {
      return untaken.flat();
    } else if (code instanceof Code.Group group) {
      return group.parts().stream().map(this::flat).collect(Collectors.joining());
    }
    // A block never fits.
    return " ".repeat(WIDTH + 1);
  }
}
