class Patterns {
  int x;

  sealed interface Shape {}

  record Dot(int a, int b) implements Shape {}

  record Box(Object content, Shape next) implements Shape {}

  enum Size {
    SMALL,
    LARGE
  }

  void types(Object o) {
    switch (o) {
      case String s when s.isEmpty() -> notify(); // isEmpty() became !isEmpty(); call to notify() removed
      case Integer i when i > x && i != x -> notifyAll(); // > became >=; > became <=; && became ||; != became ==; call to notifyAll() removed
      case Long l -> x = l.intValue(); // assignment to x removed
      default -> {}
    }
  }

  void constants(String text, Size size) {
    switch (text) {
      case null -> notify(); // call to notify() removed
      case "a" -> notifyAll(); // call to notifyAll() removed
      default -> {}
    }
    switch (size) {
      case SMALL -> notify(); // call to notify() removed
      case Size other when other.ordinal() == x -> notifyAll(); // == became !=; call to notifyAll() removed
      default -> {}
    }
  }

  void exhaustive(Shape shape, Size size, int a) {
    a =
        switch (size) {
          case SMALL -> a + x; // + became -
          case LARGE -> 7; // 7 became 8
        };
    switch (shape) {
      case Dot dot -> notify(); // call to notify() removed
      case Box box -> notifyAll(); // call to notifyAll() removed
    }
  }

  void nearMissOfExhaustive(Size size) {
    switch (size) { // case SMALL sent to default
      case SMALL -> notify(); // call to notify() removed
      default -> throw new IllegalStateException();
    }
  }

  void recordCases(Shape shape) {
    switch (shape) {
      case Dot(int a, int b) when a == b -> notify(); // == became !=; call to notify() removed
      case Dot(int a, int b) -> x = a + b; // + became -; assignment to x removed
      case Box(String s, Dot(int a, int b)) -> x = a - b; // - became +; assignment to x removed
      case Box(Object o, Shape next) -> notifyAll(); // call to notifyAll() removed
    }
  }

  void recordTests(Object o, boolean p) {
    if (o instanceof Dot(int a, int b)) { // instanceof became !instanceof
      x = a * b; // * became /; assignment to x removed
    }
    if (p && o instanceof Box(String s, Dot(int a, int b)) && a == b) { // p became !p; instanceof became !instanceof; == became !=
      notify(); // call to notify() removed
    }
    if (o instanceof Box(Object content, Shape next) && content instanceof String s) { // instanceof became !instanceof; instanceof became !instanceof
      notify(); // call to notify() removed
    }
    if (!(o instanceof Dot(int a, int b))) { // !instanceof became instanceof
      return;
    }
    x = a / b; // / became *; assignment to x removed
  }

  void bindings(Object o, boolean p) {
    if (o instanceof String s && s.isEmpty()) { // instanceof became !instanceof; isEmpty() became !isEmpty()
      notify(); // call to notify() removed
    }
    if (p || o.toString() instanceof Comparable<?> c && p) { // p became !p; || became &&; instanceof became !instanceof; p became !p
      notify(); // call to notify() removed
    }
    if (!(o instanceof String s)) { // !instanceof became instanceof
      return;
    }
    x = s.length(); // assignment to x removed
  }

  void nearMissOfRecordTest(Box box) {
    Object content = box.content();
    if (content instanceof String) { // instanceof became !instanceof
      notify(); // call to notify() removed
    }
  }
}
