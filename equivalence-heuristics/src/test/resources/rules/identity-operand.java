class Cases {
  public static double toDouble(int a) {
    return a * 1.0; // proven: * became /
  }

  public static int plusNothing(int a) {
    int offset = 0;
    return a + offset; // proven: + became -
  }

  public static long opposite(long a) {
    return a * -1; // proven: * became /
  }

  public static int lowestByte(int a) {
    return (byte) (a >> 0); // proven: >> became <<
  }

  public static int knownFromABranch(int a, int b) {
    return b == 0 ? a - b : 0; // proven: - became +
  }

  public static double minusZeroTellsThemApart(double x) {
    return x + 0.0; // killable: + became -
  }

  public static int theOneIsOnTheLeft(int one, int a) {
    return one == 1 ? one * a : 0; // killable: * became /
  }

  public static int theZeroIsADivisor(int a) {
    int zero = 0;
    return a * zero; // killable: * became /
  }
}
