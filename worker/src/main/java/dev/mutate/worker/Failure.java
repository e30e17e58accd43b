package dev.mutate.worker;

import java.util.ArrayList;
import java.util.List;

/** What a test threw. Its methods may be the user's code, so they may throw or loop in turn. */
final class Failure {
  private static final int MAX_CAUSES = 20;
  private static final int MAX_MESSAGE = 500;

  private final List<Throwable> chain = new ArrayList<>();

  Failure(Throwable thrown) {
    try {
      for (Throwable next = thrown;
          next != null && chain.size() < MAX_CAUSES;
          next = next.getCause()) {
        chain.add(next);
      }
    } catch (RuntimeException expected) {
      // The causes so far will do.
    }
  }

  /** The failure and its root cause, unless it quotes that. */
  String message() {
    String first = describe(chain.get(0));
    String root = describe(chain.get(chain.size() - 1));
    return first.contains(root) ? first : first + "; caused by " + root;
  }

  private static String describe(Throwable thrown) {
    try {
      String text = thrown.toString().strip();
      return text.length() <= MAX_MESSAGE ? text : text.substring(0, MAX_MESSAGE) + "...";
    } catch (RuntimeException | StackOverflowError unprintable) {
      return thrown.getClass().getName();
    }
  }

  boolean isOutOfMemory() {
    return chain.stream().anyMatch(OutOfMemoryError.class::isInstance);
  }

  /** The class that is not on the class path or is too new for this JVM, else an empty string. */
  String missingClass() {
    Throwable root = chain.get(chain.size() - 1);
    boolean isMissing =
        root instanceof UnsupportedClassVersionError
            // Alone, a ClassNotFoundException is the test's own look-up by name.
            || (root instanceof ClassNotFoundException
                && chain.stream()
                    .anyMatch(
                        each ->
                            each instanceof NoClassDefFoundError
                                || each instanceof TypeNotPresentException));
    return isMissing ? String.valueOf(root.getMessage()).split(" ", 2)[0].replace('/', '.') : "";
  }
}
