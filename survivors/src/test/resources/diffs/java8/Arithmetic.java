import static dev.mutate.survivors.diff.Trace.*;

class Arithmetic {
  long total;

  void alike(int a, int b, int c) {
    log(a + b + c); // math: log(a - b + c); // math: log(a + b - c);
    log(a & b & c); // math: log((a | b) & c); // math: log(a & b | c);
    log(a + b + "+" + c); // math: log(a - b + "+" + c);
    log(a+-b); // math: log(a- -b); // invert-sign: log(a+b);
    log(a >>> b); // math: log(a << b);
    log(~a); // math: log(a);
  }

  void updates(int a, Integer boxed) {
    a++; // increment: a--;
    a += -2; // increment: a -= -2;
    total *= a; // math: total /= a;
    total--; // math: total++;
    log(++boxed); // literal: no diff
  }

  void signs(char c, Integer boxed) {
    log(-c); // invert-sign: log(+c);
    log(-boxed); // invert-sign: log(+boxed);
  }
}
