class Records {
  record Plain(int a, String b) {}

  record Compact(int low, int high) {
    Compact {
      if (low == high) {
        throw new IllegalArgumentException();
      }
    }
  }

  record WrittenOut(int a, int b) {
    WrittenOut(int a, int b) {
      this.a = a + b;
      this.b = b;
    }

    public int b() {
      return b;
    }
  }

  record Wrapped(
      int a,
      long b) {}
}
