class Switches {
  int x;

  enum Size {
    SMALL,
    LARGE(7) {
      @Override
      int twice() {
        return x + x;
      }
    };

    static Size usual = SMALL;
    int x;

    Size() {}

    Size(int x) {
      this.x = x;
    }

    int twice() {
      return x;
    }
  }

  void onEnum(Size size) {
    switch (size) {
      case SMALL:
        notify();
        break;
      case LARGE:
        notifyAll();
    }
  }

  void onString(String text) {
    switch (text) {
      case "a":
        notify();
        break;
      case "b":
        if (text.equals("c")) {
          notifyAll();
        }
        break;
      default:
        notify();
    }
  }

  void nearMiss(String text) {
    switch (text.hashCode()) {
      case 97:
        if (text.equals("a")) {
          notify();
        }
    }
  }
}
