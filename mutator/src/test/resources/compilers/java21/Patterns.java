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
      case String s when s.isEmpty() -> notify();
      case Integer i when i > x && i != x -> notifyAll();
      case Long l -> x = l.intValue();
      default -> {}
    }
  }

  void constants(String text, Size size) {
    switch (text) {
      case null -> notify();
      case "a" -> notifyAll();
      default -> {}
    }
    switch (size) {
      case SMALL -> notify();
      case Size other when other.ordinal() == x -> notifyAll();
      default -> {}
    }
  }

  void exhaustive(Shape shape, Size size, int a) {
    a =
        switch (size) {
          case SMALL -> a + x;
          case LARGE -> 7;
        };
    switch (shape) {
      case Dot dot -> notify();
      case Box box -> notifyAll();
    }
  }

  void nearMissOfExhaustive(Size size) {
    switch (size) {
      case SMALL -> notify();
      default -> throw new IllegalStateException();
    }
  }

  void recordCases(Shape shape) {
    switch (shape) {
      case Dot(int a, int b) when a == b -> notify();
      case Dot(int a, int b) -> x = a + b;
      case Box(String s, Dot(int a, int b)) -> x = a - b;
      case Box(Object o, Shape next) -> notifyAll();
    }
  }

  void recordTests(Object o, boolean p) {
    if (o instanceof Dot(int a, int b)) {
      x = a * b;
    }
    if (p && o instanceof Box(String s, Dot(int a, int b)) && a == b) {
      notify();
    }
    if (o instanceof Box(Object content, Shape next) && content instanceof String s) {
      notify();
    }
    if (!(o instanceof Dot(int a, int b))) {
      return;
    }
    x = a / b;
  }

  void bindings(Object o, boolean p) {
    if (o instanceof String s && s.isEmpty()) {
      notify();
    }
    if (p || o.toString() instanceof Comparable<?> c && p) {
      notify();
    }
    if (!(o instanceof String s)) {
      return;
    }
    x = s.length();
  }

  void nearMissOfRecordTest(Box box) {
    Object content = box.content();
    if (content instanceof String) {
      notify();
    }
  }
}
