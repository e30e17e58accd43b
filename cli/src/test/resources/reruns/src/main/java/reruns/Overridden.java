package reruns;

/** A subclass comes to override its method. */
class Overridden {
  int twice(int x) {
    return x + x;
  }

  static class Child extends Overridden {}
}
