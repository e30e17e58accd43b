import java.io.Serializable;
import java.util.Objects;
import java.util.function.*;

class Members implements Comparable<Members> {
  private int x;

  class Inner {
    int read() {
      return x;
    }
  }

  @Override
  public int compareTo(Members other) {
    return x;
  }

  void captures(int a) {
    Object task =
        new Object() {
          @Override
          public int hashCode() {
            return a + x;
          }
        };
  }

  void lambdas(int a) {
    IntSupplier plain = () -> a + x;
    IntSupplier stored = (IntSupplier & Serializable) () -> a - x;
  }

  void references() {
    IntFunction<int[]> array = int[]::new;
    Function<String, String> varargs = String::format;
    IntFunction<int[]> nearMiss = n -> new int[n];
  }

  void nullChecks(Members other) {
    Runnable task = other::notify;
    Object inner = other.new Inner();
    Objects.requireNonNull(other);
    other.getClass();
  }
}
