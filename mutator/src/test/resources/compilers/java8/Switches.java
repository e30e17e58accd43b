class Switches {
  int x;

  enum Size {
    SMALL,
    LARGE(7) { // 7 became 8
      @Override
      int twice() {
        return x + x; // + became -; return value became 0
      }
    };

    static Size usual = SMALL; // assignment to usual removed
    int x;

    Size() {}

    Size(int x) {
      this.x = x; // assignment to x removed
    }

    int twice() {
      return x; // return value became 0
    }
  }

  void onEnum(Size size) {
    switch (size) {
      case SMALL:
        notify(); // call to notify() removed
        break;
      case LARGE:
        notifyAll(); // call to notifyAll() removed
    }
  }

  void onString(String text) {
    switch (text) { // case "a" sent to default; case "b" sent to default
      case "a":
        notify(); // call to notify() removed
        break;
      case "b":
        if (text.equals("c")) { // "c" became ""; equals() became !equals()
          notifyAll(); // call to notifyAll() removed
        }
        break;
      default:
        x = text.length(); // assignment to x removed
    }
  }

  void nearMiss(String text) {
    switch (text.hashCode()) { // case 97 sent to default
      case 97:
        if (text.equals("a")) { // "a" became ""; equals() became !equals()
          notify(); // call to notify() removed
        }
    }
  }
}
