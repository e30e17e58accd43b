class Cases {
  public static int afterAPrefix(String token) {
    if (!token.startsWith("-") || token.equals("-")) {
      return 0;
    }
    return token.length() > 1 ? 1 : 2; // proven: > became >=
  }

  public static int ruledOutBefore(int a, int b) {
    if (a == b) {
      return 0;
    }
    return a < b ? -1 : 1; // proven: < became <=
  }

  public static int masked(int a) {
    return (a & 15) > 16 ? 1 : a; // proven: > became >=
  }

  public static int throughAPredicate(String text) {
    if (isEmpty(text)) {
      return 0;
    }
    return text.length() > 0 ? 1 : 2; // proven: > became >=
  }

  static boolean isEmpty(CharSequence text) {
    return text == null || text.length() == 0;
  }

  public static int callsItsOwn(int a) {
    return a > 5 ? positive(a) : 0;
  }

  private static int positive(int value) {
    return value > 0 ? value : -1; // likely: > became >=
  }

  public static int signOf(double x) {
    if (x == 0) {
      return 0;
    }
    return x < 0 ? -1 : 1; // proven: < became <=
  }

  public static int onlyThePrefixIsKnown(String token) {
    if (!token.startsWith("-")) {
      return 0;
    }
    return token.length() > 1 ? 1 : 2; // killable: > became >=
  }

  public static int theLowestValueIsItsOwnOpposite(int a) {
    return Math.abs(a) > Integer.MIN_VALUE ? 1 : 2; // killable: > became >=
  }

  public static int aSumOverflows(int a) {
    if (a < 1) {
      return 0;
    }
    return a + a > -2 ? 1 : 2; // killable: > became >=
  }

  public static int twoArraysMayBeOne(int[] p, int[] q) {
    p[0] = 5;
    q[0] = 0;
    return p[0] > 0 ? 1 : 2; // killable: > became >=
  }

  public static int aPartHasItsLength(String text) {
    return text.substring(1, 3).length() > 1 ? 1 : 2; // proven: > became >=
  }

  public static int aPartMayBeEmpty(String text) {
    return text.substring(1).length() > 0 ? 1 : 2; // killable: > became >=
  }

  public static int foundFromAStart(String text) {
    int at = text.indexOf("-", 1);
    if (at == -1) {
      return 0;
    }
    return at > 0 ? 1 : 2; // proven: > became >=
  }

  public static int nothingIsFoundBeforeTheStart(String text, String part) {
    int at = text.indexOf(part, 1);
    if (at == -1) {
      return 0;
    }
    return at > 0 ? 1 : 2; // killable: > became >=
  }

  public static int foundBackwards(String text) {
    return text.lastIndexOf('a', 1) < 2 ? 1 : 2; // proven: < became <=
  }

  public static int foundBackwardsAtTheStart(String text) {
    return text.lastIndexOf('a', 1) < 1 ? 1 : 2; // killable: < became <=
  }

  public static int aCopyIsAsLong(int[] values) {
    if (java.lang.reflect.Array.getLength(values) == 0) {
      return 0;
    }
    return values.clone().length > 0 ? 1 : 2; // proven: > became >=
  }

  public static int madeByReflection(int size) {
    int[] made = (int[]) java.lang.reflect.Array.newInstance(int.class, (size & 3) + 1);
    return made.length > 0 ? 1 : 2; // proven: > became >=
  }

  public static int madeEmptyByReflection(int size) {
    int[] made = (int[]) java.lang.reflect.Array.newInstance(int.class, size & 3);
    return made.length > 0 ? 1 : 2; // killable: > became >=
  }

  public static int anIndexDidNotOverflow(int[] values, int at) {
    int before = values[at - 1];
    return at > 0 ? before : -7; // proven: > became >=
  }

  public static int aDifferenceMayHaveOverflowed(int at) {
    if (at - 1 < 0) {
      return 0;
    }
    return at > Integer.MIN_VALUE ? 1 : 2; // killable: > became >=
  }
}
