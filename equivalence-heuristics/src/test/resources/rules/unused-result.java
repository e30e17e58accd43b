class Cases {
  private static int calls;
  private static int total;

  public static int overwritten(int a, int b) {
    int sum = a + b; // proven: + became -
    sum = a;
    return sum;
  }

  public static int dropsTheResult(int value) {
    note(value);
    calls = value + 2; // likely: + became -
    return total + kept(value);
  }

  private static int note(int value) {
    total = value;
    return value; // likely: return value became 0
  }

  private static int kept(int value) {
    return value; // killable: return value became 0
  }

  public static int aDivisionCanThrow(int a, int b) {
    int unused = a * b; // killable: * became /
    return a;
  }

  public static int aHandlerReadsIt(int[] values, int a) {
    int step = 0;
    try {
      step = a + 1; // killable: + became -
      int first = values[0];
      step = 0;
      return first;
    } catch (RuntimeException e) {
      return step;
    }
  }
}
