import java.io.Serializable;
import java.util.Objects;
import java.util.function.*;

class Members implements Comparable<Members> {
  private int x;

  class Inner {
    int read() {
      return x; // return value became 0
    }
  }

  @Override
  public int compareTo(Members other) {
    return x; // return value became 0
  }

  void captures(int a) {
    Object task =
        new Object() {
          @Override
          public int hashCode() {
            return a + x; // + became -; return value became 0
          }
        };
  }

  void lambdas(int a) {
    IntSupplier plain = () -> a + x; // + became -; return value became 0
    IntSupplier stored = (IntSupplier & Serializable) () -> a - x; // - became +; return value became 0
  }

  void references() {
    IntFunction<int[]> array = int[]::new;
    Function<String, String> varargs = String::format;
    IntFunction<int[]> nearMiss = n -> new int[n]; // return value became null
  }

  void nullChecks(Members other) {
    Runnable task = other::notify;
    Object inner = other.new Inner();
    Objects.requireNonNull(other); // call to requireNonNull() removed
    other.getClass(); // call to getClass() removed
  }
}
