import java.util.function.*;
import javax.annotation.processing.Generated;

class Marked {
  int count;

  void lines(int a) {
    count = a + 1; /* mutate-ignore: beside the code */ // comment
    count = a + 2;
    // mutate-ignore-next-line: only the condition

    if (a > 0) { // comment
      count = a + 3;
    }
    /* mutate-ignore(boundary, negate, relational, force-condition): either is fine */
    if (a > count + a) { // comment; keeps math
      count = a + a;
    }
  }

  void statements(int a) {
    // mutate-ignore: with all its branches
    if (a > 0) { // comment
      count = a + 1; // comment
    } else if (a < -5) // comment
      count = a + 2; // comment
    else {
      count = a + 3; // comment
    }
    count = a + 4;
    if (a > 1)
      // mutate-ignore: not the other branch
      count = a + 5; // comment
    else
      count = a + 6;
    // mutate-ignore: with its handlers
    try {
      count = a + 7; // comment
    } catch (RuntimeException failure) {
      count = a + 8; // comment
    } finally {
      count = a + 9; // comment
    }
    // mutate-ignore: with its test
    do {
      a--; // comment
    } while (a > 0); // comment
    while (a < 0) {
      a++;
    }
    // mutate-ignore: with its lambda
    IntUnaryOperator next = b -> {
      return b + 1; // comment
    };
    count = a + 10;
  }

  /** Javadoc that speaks of mutate-ignore: this is none. */
  // mutate-ignore: a whole method
  @SuppressWarnings({"a", "b"})
  <A, B> int method(int a, int b) throws IllegalStateException, ArithmeticException {
    count = a + b; // comment
    return a - b; // comment
  }

  int ranges(int a) {
    // mutate-ignore-start: a range
    count = a + 1; // comment
    // mutate-ignore-start(math): another in it
    count = a + 2; // comment
    // mutate-ignore-end
    count = a + 3; // comment
    // mutate-ignore-end
    return a + 4;
  }

  String literals(int a) {
    String line = "\" /* mutate-ignore: in a string */" + (a + 1) + '"' + "// mutate-ignore";
    String block = """
        // mutate-ignore: in a text block \"""
        // mutate-ignore-start
        @Generated
        """ + (a + 2);
    // @Generated
    return line + block + (a + 3);
  }

  @Generated(value = {"a tool"}, date = "today")
  int sourceRetention(int a) {
    return a + 1; // generated
  }

  @javax.annotation.processing.Generated("a tool")
  class Nested {
    int get(int a) { return a + 1; } // generated
  }

  int after(int a) {
    return a + 1;
  }
}
