package reruns;

/** A new test reads what an old one left, and kills a mutant that it never reaches. */
class Leaky {
  static void open(int width) {
    System.setProperty("gate", String.valueOf(width * 2));
  }
}
