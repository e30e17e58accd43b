class Cases {
  public static int checkedTwice(int n) {
    if (n < 0) {
      return 0;
    }
    if (n < -1) {
      return n * 3; // proven: * became /
    }
    return n;
  }

  public static int overflowGetsThere(int n) {
    if (n < 0) {
      return 0;
    }
    if (n + 1 < 0) {
      return n * 3; // killable: * became /
    }
    return n;
  }

  public static int nanGetsThere(double x) {
    if (x < 0 || x >= 0) {
      return 0;
    }
    return 7; // killable: return value became 0
  }

  public static int anExceptionGetsThere(int[] values) {
    try {
      return values[1];
    } catch (RuntimeException e) {
      return -1; // killable: return value became 0
    }
  }
}
