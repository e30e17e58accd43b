package dev.mutate.model;

/**
 * The edit of a source file that makes a mutant.
 *
 * @param end the place just after the last character that is replaced
 */
public record SourceEdit(Position start, Position end, String replacement) {
  /**
   * A place in a {@link Source}, counted from 1. A line ends with LF, CR or both.
   *
   * @param column in UTF-16 units, of which a tab is one
   */
  public record Position(int line, int column) {}
}
