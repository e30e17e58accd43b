class Listed {
  interface Meter {
    void count(int amount);

    int read(int key);

    void time(Runnable work);
  }

  interface Gauge extends Meter {}

  int total;

  void count(int amount) {}

  int calls(Meter meter, Gauge gauge, int a, int b) {
    meter.count(a + b); // listed-call
    gauge.count(a - b); // listed-call
    count(a + b);
    if (a > b) { // listed-call
      meter.read(a * b); // listed-call
    }
    meter.count(a++); // listed-call; keeps increment
    if (a < b) {
      meter.time(() -> total = total + 1);
    }
    return meter.read(a + b);
  }
}
