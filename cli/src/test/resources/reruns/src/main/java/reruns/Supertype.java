package reruns;

/** A class that it asks about gets a supertype. */
class Supertype {
  static class Item {}

  static boolean isOver(Object item, int x) {
    return x > (item instanceof Cloneable ? 5 : 10);
  }
}
