import static dev.mutate.survivors.diff.Trace.*;

class Comparisons {
  void alike(int a, int b, int c) {
    log(a < b ? b < c : a < c); // boundary: log(a <= b ? b < c : a < c); // boundary: log(a < b ? b <= c : a < c); // boundary: log(a < b ? b < c : a <= c);
  }

  void overLines(int a) {
    if (a
        >= /* > */ 0) log(a);
    if (0 > a) log(a); // boundary: if (0 >= a) log(a);
  }

  void floats(double x, double y) {
    if (x < y) log(x); // negate: if (!(x < y)) log(x);
    if (!(x >= y)) log(y); // negate: if (x >= y) log(y);
    if (x == y) log(x); // negate: if (x != y) log(x);
  }

  void negations(boolean p, Object o, Boolean boxed) {
    if (!p) log(o); // negate: if (p) log(o);
    if (o instanceof String) log(o); // negate: if (!(o instanceof String)) log(o);
    if (null != o) log(o); // negate: if (null == o) log(o);
    log(!boxed); // negate: log(!!boxed);
  }

  void booleans(boolean p, boolean q) {
    boolean r = q;
    boolean s = p;
    if (r == s) log(r != s);
    if (p == true) log(q == false);
  }

  void boxes(Integer a, Integer b) {
    if (a < b) log(a);
  }
}
