package dev.mutate.search.running;

import dev.mutate.search.script.Value;
import java.util.stream.IntStream;

/** What a step did, as far as a test could assert it. */
public sealed interface Outcome {
  /** The share of a fraction's size, or of 1, by which an assertion lets it be off. */
  double TOLERANCE = 1e-6;

  /** Whether an assertion on this outcome passes when the step has that one. */
  default boolean admits(Outcome other) {
    return equals(other);
  }

  /** Whether a script ends here. */
  default boolean isAbrupt() {
    return false;
  }

  /** Whether an assertion on it says little. */
  default boolean isVague() {
    return false;
  }

  /** It gave a value that can be written down. */
  record Plain(Value value) implements Outcome {
    @Override
    public boolean admits(Outcome other) {
      return equals(other) || (other instanceof Plain plain && isNear(value, plain.value()));
    }

    private static boolean isNear(Value expected, Value actual) {
      if (expected instanceof Value.Scalar one && actual instanceof Value.Scalar other) {
        return one.kind().isFractional() && Math.abs(one.number() - other.number()) <= delta(one);
      }
      return expected instanceof Value.Items one
          && actual instanceof Value.Items other
          && one.shape() == Value.Shape.ARRAY
          && one.parts().size() == other.parts().size()
          && IntStream.range(0, one.parts().size())
              .allMatch(
                  at -> new Plain(one.parts().get(at)).admits(new Plain(other.parts().get(at))));
    }

    /** A power of ten. */
    public static double delta(Value.Scalar expected) {
      double size = Math.abs(expected.number());
      return size < 1 || !Double.isFinite(size)
          ? TOLERANCE
          : Math.pow(10, Math.floor(Math.log10(size)) + Math.log10(TOLERANCE));
    }
  }

  /** It gave the object of an earlier step. */
  record Same(int step) implements Outcome {}

  /** It gave some other object. */
  record Other() implements Outcome {
    @Override
    public boolean admits(Outcome other) {
      return !other.isAbrupt() && !other.equals(new Plain(Value.Null.VALUE));
    }

    @Override
    public boolean isVague() {
      return true;
    }
  }

  /** It has no result. */
  record Nothing() implements Outcome {
    @Override
    public boolean isVague() {
      return true;
    }
  }

  /**
   * It threw.
   *
   * @param message empty unless the project's code wrote one
   * @param isMeant whether the code says so, and did not merely stumble
   */
  record Thrown(String type, String message, boolean isMeant) implements Outcome {
    @Override
    public boolean admits(Outcome other) {
      return other instanceof Thrown thrown
          && type.equals(thrown.type())
          && (message.isEmpty() || message.equals(thrown.message()));
    }

    @Override
    public boolean isAbrupt() {
      return true;
    }
  }

  /** It took too long or too much memory, or met the fence. Nothing follows from that. */
  record Stopped() implements Outcome {
    @Override
    public boolean isAbrupt() {
      return true;
    }
  }
}
