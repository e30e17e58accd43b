package dev.mutate.protocol;

import java.util.List;
import java.util.stream.Stream;

/** Java source whose imports and line breaks are still to be chosen. */
public sealed interface Code {
  /** Stands as it is. */
  record Text(String text) implements Code {}

  /** The full name of a top-level type. */
  record TypeName(String name) implements Code {}

  /** A static method to import. */
  record Imported(String owner, String name) implements Code {}

  /**
   * A new line if its group does not fit on one, and else this text.
   *
   * @param indents whether the new line starts further in than the one on which the group did
   */
  record Break(String flat, boolean indents) implements Code {}

  /** Parts whose breaks are taken together. */
  record Group(List<Code> parts) implements Code {}

  /** Statements between braces. */
  record Block(List<Code> statements) implements Code {}

  /** A group of parts, each a {@code Code} or a string. */
  static Code of(Object... parts) {
    return new Group(
        Stream.of(parts)
            .map(part -> part instanceof Code code ? code : new Text((String) part))
            .toList());
  }
}
