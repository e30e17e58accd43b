package reruns;

/** A method changes that only a mutant leads to. */
class Detour {
  static String name(int x) {
    return x == 1 ? "one" : other();
  }

  static String other() {
    return "many";
  }
}
