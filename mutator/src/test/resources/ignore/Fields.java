import java.util.function.*;

@interface DoNotMutate {}

class Fields {
  static int seed;

  static class BelowItsConstructor {
    BelowItsConstructor() {
      seed++;
    }

    @DoNotMutate int size = seed + 1; // do-not-mutate
  }

  static class BesideTheBrace {
    @DoNotMutate int size;

    BesideTheBrace() { size = seed + 1;
    }
  }

  static class OnOneLine {
    @DoNotMutate int size;

    OnOneLine() { size = seed + 1; }
  }

  static class FromAParameter {
    @DoNotMutate int size;

    FromAParameter(long unused, int a) { size = a + 1; }
  }

  static class Another {
    @DoNotMutate static int size;
    static int sizes = seed + 1;

    static {
      Other.size = seed + 1;
    }

    void set() { size = seed + 1; }
  }

  static class Other {
    static int size;
  }

  static class Overloads {
    @DoNotMutate
    void f(int a) {
      class Marked { int get() { return seed + 1; } } // do-not-mutate
    }

    void f(long a) {
      class Unmarked { int get() { return seed + 1; } }
    }

    class Member { int get() { return seed + 1; } }
  }
}
