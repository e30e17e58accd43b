import java.lang.annotation.*;
import java.util.function.*;

@interface DoNotMutate {
  String value() default "";
}

@interface DoNotMutateYet {}

class Annotated {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Generated {}

  static int seed;

  @DoNotMutate static int limit = seed > 0 && seed < 9 ? seed + 1 : -seed; // do-not-mutate
  static int other = seed * 2;
  @DoNotMutate int size = seed + 1; // do-not-mutate
  int plain = seed - 1;
  @DoNotMutate int assigned;
  @DoNotMutate IntUnaryOperator twice = a -> a * 2; // do-not-mutate
  @DoNotMutate IntSupplier anonymous = new IntSupplier() { // ~do-not-mutate
    public int getAsInt() { return seed + 1; } // do-not-mutate
  };
  IntSupplier unmarked = new IntSupplier() {
    public int getAsInt() { return seed + 1; }
  };

  Annotated() {
    assigned = seed + 1;
    size = seed * 3;
  }

  @DoNotMutate("tuning")
  int method(int a) {
    IntSupplier lambda = () -> new IntSupplier() { // do-not-mutate
      public int getAsInt() {
        IntSupplier inner = () -> a - 1; // do-not-mutate
        return inner.getAsInt(); // do-not-mutate
      }
    }.getAsInt(); // ~do-not-mutate
    class Local {
      int get() { return a * a; } // do-not-mutate
    }
    return a + 1; // do-not-mutate
  }

  int method(long overload) {
    IntSupplier lambda = () -> seed - 1;
    return seed + 1;
  }

  @DoNotMutateYet
  int similarName(@DoNotMutate int a) {
    return a + 1;
  }

  static class Constructed {
    int value;

    @DoNotMutate
    Constructed(int a) {
      value = a + 1; // do-not-mutate
    }

    Constructed(long a) {
      value = (int) a + 1;
    }
  }

  @Generated
  static class Whole {
    int get() { return seed + 1; } // generated

    class Nested {
      IntSupplier get() { return () -> seed + 1; } // generated
    }
  }

  enum Kind {
    @DoNotMutate ODD(seed + 1) { // do-not-mutate
      int get() { return seed + 1; } // do-not-mutate
    },
    EVEN(seed + 2) {
      int get() { return seed + 2; }
    };

    Kind(int a) {}
  }
}

class Annotated$Lookalike {
  int get(int a) { return a + 1; }
}
