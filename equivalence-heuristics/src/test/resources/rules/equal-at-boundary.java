class Cases {
  static final class Widest {
    private int width;

    int get() {
      return width;
    }

    Widest set(int next) {
      width = next;
      return this;
    }
  }

  static class Open {
    int width;

    int get() {
      return width;
    }
  }

  static class Padded extends Open {
    @Override
    int get() {
      return width + 1;
    }
  }

  public static int larger(int a, int b) {
    return a > b ? a : b; // proven: > became >=
  }

  public static long magnitude(long a) {
    return a < 0 ? -a : a; // proven: < became <=
  }

  public static int largest(int[] values) {
    int best = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] > best) { // proven: > became >=
        best = values[i];
      }
    }
    return best;
  }

  public static int throughAccessors(String text, int start) {
    Widest widest = new Widest().set(start);
    String.valueOf(widest);
    if (text.length() > widest.get()) { // proven: > became >=
      widest.set(text.length());
    }
    return widest.get();
  }

  public static double cappedAtOne(double x) {
    return x > 1.0 ? 1.0 : x; // proven: > became >=
  }

  public static int guardedAgainstOverflow(int a, int b, int n) {
    return a > Integer.MAX_VALUE - b ? n : Math.min(n, a + b); // proven: > became >=
  }

  public static String cutToSize(String text) {
    StringBuilder out = new StringBuilder().append(text);
    if (out.length() > 2) { // proven: > became >=
      out.setLength(2);
    }
    return out.toString();
  }

  public static String theStart(String text, char most) {
    return text.length() <= most ? text : text.substring(0, most); // likely: <= became <
  }

  public static String theRest(String text, char from) {
    return from >= text.length() ? "" : text.substring(from); // likely: >= became >
  }

  public static String padded(String text, char from) {
    StringBuilder out = new StringBuilder();
    if (from < text.length()) { // proven: < became <=
      out.append(text, from, text.length());
    }
    return out.toString();
  }

  public static int filled(int[] values, char from) {
    if (from < values.length) { // proven: < became <=
      java.util.Arrays.fill(values, from, values.length, 7);
    }
    return 1;
  }

  public static int anEmptyCopyChecksItsArrays(int[] from, int[] to, char count) {
    if (count > 0) { // killable: > became >=
      System.arraycopy(from, 0, to, 0, count);
    }
    return 1;
  }

  public static String cutByDeleting(String text) {
    StringBuilder out = new StringBuilder().append(text);
    if (out.length() > 2) { // proven: > became >=
      out.delete(2, out.length());
    }
    return out.toString();
  }

  public static String asMuchAsFits(String text, char room) {
    StringBuilder out = new StringBuilder();
    if (text.length() <= room) { // proven: <= became <
      out.append(text);
    } else {
      out.append(text, 0, room);
    }
    return out.toString();
  }

  public static boolean theCalleeChecksToo(String text, char at) {
    return at > 0 && isAnyAt(text, at - 1, 'a', 'b'); // proven: > became >=
  }

  public static boolean theCalleeChecksLess(String text, char at) {
    return at > 1 && isAnyAt(text, at - 1, 'a', 'b'); // killable: > became >=
  }

  static boolean isAnyAt(String text, int at, char... wanted) {
    if (at < 0 || at >= text.length()) {
      return false;
    }
    for (char each : wanted) {
      if (text.charAt(at) == each) {
        return true;
      }
    }
    return false;
  }

  public static int[] twoArrayLiterals(int a) {
    return a > 0 ? new int[] {a, 1} : new int[] {a, 2}; // killable: > became >=
  }

  public static double clamped(double x) {
    if (x < -1.0) { // proven: < became <=
      x = -1.0;
    }
    return x > 1.0 ? 1.0 : x;
  }

  public static boolean isPalindrome(String text) {
    for (int i = 0, j = text.length() - 1; i < j; i++, j--) { // proven: < became <=
      if (text.charAt(i) != text.charAt(j)) {
        return false;
      }
    }
    return true;
  }

  public static int callsItself(int a, int b) {
    return a > b ? callsItself(b, a) : b - a; // killable: > became >=
  }

  public static double theTwoZeros(double x, double y) {
    return x > y ? x : y; // killable: > became >=
  }

  public static int theIndexOfTheLargest(int a, int b) {
    int[] values = {a, b};
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (values[i] > values[best]) { // killable: > became >=
        best = i;
      }
    }
    return best;
  }

  public static int anOverriddenGetter(int a) {
    Open open = new Padded();
    if (a > open.get()) { // killable: > became >=
      open.width = a;
    }
    return open.width;
  }

  public static int twoMessages(int a) {
    if (a > 0) { // killable: > became >=
      throw new IllegalArgumentException("high");
    }
    throw new IllegalArgumentException("low");
  }

  public static boolean twoBoxes(int a) {
    Integer first = 1000 + (a & 1);
    Integer second = 1000;
    return (first > second ? first : second) == first; // killable: > became >=
  }

  public static int solvedForTheStart(int start, int count, int length) {
    if (start + count > length) { // proven: > became >=
      start = length - count;
    }
    return start;
  }

  public static int halvingLosesABit(int a, int b) {
    if (a * 2 > b * 2) { // killable: > became >=
      a = b;
    }
    return a;
  }

  public static long anIntWrapsSoonerThanALong(int a) {
    int next = a + 1;
    return next > Integer.MIN_VALUE ? a + 1L : next; // killable: > became >=
  }

  public static int[] nothingLeftToCopy(int[] values, int[] added, int at) {
    int[] result = new int[values.length + added.length];
    if (at < values.length) { // likely: < became <=
      System.arraycopy(values, at, result, at + added.length, values.length - at);
    }
    return result;
  }

  public static int[] nothingCopiedPastTheEnd(int[] values, int[] added, int at) {
    int[] result = new int[values.length];
    if (at < values.length) { // killable: < became <=
      System.arraycopy(values, at, result, at + added.length, values.length - at);
    }
    return result;
  }

  public static String nothingToPad(String text, char count) {
    if (text == null || count <= 0) { // proven: <= became <
      return text;
    }
    return text.concat(count == 0 ? "" : "-");
  }

  public static String nothingToPadInFront(String text, char count) {
    if (text == null || count <= 0) { // likely: <= became <
      return text;
    }
    return (count == 0 ? "" : "-").concat(text);
  }

  public static String nullCannotBePadded(String text, char count) {
    if (count <= 0) { // killable: <= became <
      return text;
    }
    return (count == 0 ? "" : "-").concat(text);
  }

  public static String theRest(String text, char start, char count) {
    if (start > text.length()) {
      return null;
    }
    if (text.length() <= start + count) { // proven: <= became <
      return text.substring(start);
    }
    return text.substring(start, start + count);
  }

  public static String buildersOfOneLength(int a, int b) {
    StringBuilder one = new StringBuilder().append(a);
    StringBuilder other = new StringBuilder().append(b);
    return one.length() > other.length() ? one.toString() : other.toString(); // killable: > became >=
  }

  public static String partsOfOneLength(String text, int at) {
    String head = text.substring(0, 1);
    String tail = text.substring(at);
    return head.length() > tail.length() ? head : tail; // killable: > became >=
  }
}
