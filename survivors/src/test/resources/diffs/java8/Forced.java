import static dev.mutate.survivors.diff.Trace.*;

class Forced {
  void effects(int a, String s) {
    if (a != 1) log(a); // force-condition: if (true) log(a);
    if (s.isEmpty()) log(s); // force-condition: if (s.isEmpty() || true) log(s);
  }

  int loop(int a) {
    while (a != 3) a++; // force-condition: while (Boolean.FALSE) a++; // force-condition: while (Boolean.TRUE) a++;
    return a;
  }

  void assigns(boolean p, int a) {
    int m;
    if (p && (m = a) != 0) log(m);
  }
}
