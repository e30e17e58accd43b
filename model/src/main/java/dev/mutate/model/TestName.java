package dev.mutate.model;

/**
 * What a build's filter can name: the test methods of one name with all their rows, or a class.
 *
 * @param outer the class that a runner must be given: the test's own, or the outermost around it
 * @param method empty for the whole class
 */
public record TestName(String outer, String className, String method) {
  /** Reads what {@link #toString} gives. */
  public static TestName parse(String text) {
    String[] parts = text.split("#", 2);
    int slash = parts[0].indexOf('/');
    String className = parts[0].substring(slash + 1);
    return new TestName(
        slash < 0 ? className : parts[0].substring(0, slash),
        className,
        parts.length == 2 ? parts[1] : "");
  }

  public boolean isClass() {
    return method.isEmpty();
  }

  /** Whether running this class runs the test. */
  public boolean isIn(String type) {
    return outer.equals(type) || className.equals(type) || outer.startsWith(type + "$");
  }

  /**
   * Such as {@code com.acme.SlotsTest#merges}. A nested class that is inherited does not tell the
   * class around it, which then leads: {@code com.acme.ListTest/com.acme.Contract$Empty#hasNone}.
   */
  @Override
  public String toString() {
    boolean tellsOuter = className.equals(outer) || className.startsWith(outer + "$");
    return (tellsOuter ? "" : outer + "/") + className + (isClass() ? "" : "#" + method);
  }
}
