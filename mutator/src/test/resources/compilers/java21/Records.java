class Records {
  record Plain(int a, String b) {}

  record Compact(int low, int high) {
    Compact {
      if (low == high) { // == became !=
        throw new IllegalArgumentException();
      }
    }
  }

  record WrittenOut(int a, int b) {
    WrittenOut(int a, int b) {
      this.a = a + b; // + became -
      this.b = b;
    }

    public int b() {
      return b; // return value became 0
    }
  }

  record WithGetter(int a) {
    WithGetter {}

    int getA() {
      return a; // return value became 0
    }
  }

  record Wrapped(
      int a,
      long b) {}
}
