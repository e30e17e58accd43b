class Cases {
  public static int onlyItsSignMatters(char c) {
    int size = c + 70000; // killable: + became -
    int scaled = (c + 5) * 3; // proven: * became /
    return size > 0 && scaled > 0 ? 1 : 2;
  }

  public static int bothConditionsAreOne(int a) {
    return a > 0 && a >= 1 ? 1 : 2; // proven: && became ||
  }

  public static int oneIsWider(int a) {
    return a > 0 && a >= 2 ? 1 : 2; // killable: && became ||
  }
}
