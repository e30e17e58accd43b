import static dev.mutate.survivors.diff.Trace.*;

class Modern {
  enum Kind { LOW, HIGH }

  record Range(int low, int high) {
    Range {
      if (low > high) throw new IllegalArgumentException(); // boundary: if (low >= high) throw new IllegalArgumentException();
    }
  }

  int range(int a, int b) {
    return new Range(a, b).high();
  }

  void patterns(Object o) {
    if (o instanceof String s && s.isEmpty()) log(s); // negate: no diff // negate: if (o instanceof String s && !s.isEmpty()) log(s);
  }

  void arrows(int a) {
    log(switch (a) { case 1, 2 -> a; default -> { yield -a; } }); // switch: log(switch (a) { case 2 -> a; default -> { yield -a; } }); // switch: log(switch (a) { case 1 -> a; default -> { yield -a; } });
    switch (a) { case 3 -> log(a); default -> note(a); } // remove-call: switch (a) { case 3 -> {} default -> note(a); }
  }

  char exhaustive(boolean p) {
    var kind = p ? Kind.LOW : Kind.HIGH;
    return switch (kind) { case LOW -> 'l'; case HIGH -> 'h'; };
  }

  String block() {
    return """
        two
          lines""";
  }
}
