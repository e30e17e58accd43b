package dev.mutate.benchmarks.edits;

import java.util.Locale;

/** The kinds of change that a history must tell apart. */
public enum Kind {
  COMMENTS,
  MOVED_LINES,
  REORDERED_METHODS,
  CHANGED_METHOD,
  CHANGED_TEST,
  TEST_HELPER,
  NEW_TEST,
  DELETED_TEST,
  DISABLED_TEST,
  OVERRIDE,
  SUPERTYPE,
  CONSTANT,
  ANNOTATION,
  STATIC_INITIALIZER,
  DATA_FILE,
  LIBRARY,
  OPTION,
  JDK;

  /** After such a change, a rerun must execute no mutant. */
  public boolean leavesTheCodeAlone() {
    return this == COMMENTS || this == MOVED_LINES || this == REORDERED_METHODS;
  }

  @Override
  public String toString() {
    return this == JDK ? name() : name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
