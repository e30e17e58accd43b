package dev.mutate.benchmarks;

/** A benchmark cannot go on, for a reason that its message gives in full. */
final class BenchmarkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BenchmarkException(String message) {
    super(message);
  }
}
