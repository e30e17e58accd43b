import static dev.mutate.survivors.diff.Trace.*;

class Literals {
  static final char MARK = 'm';
  static final byte SMALL = 5;
  static final boolean ON = true;

  void spellings(int a, long l) {
    log(a & 0xff); // literal: log(a & 0x100);
    log(l - -3); // literal: log(l - -2);
    log(a * 1.5f); // literal: log(a * 2.5f);
    log("a" + "b"); // literal: log("");
    a += 5; // literal: a += 6;
    log(a);
  }

  void types(boolean p) {
    log(MARK); // literal: log('n');
    log(SMALL); // literal: log((byte) 6);
    log(ON); // literal: log(false);
    log(p ? MARK : 'x');
    log(p ? SMALL : SMALL);
    log(p + "" + MARK);
  }

  void edges() {
    byte most = 127;
    char last = Character.MAX_VALUE;
    boolean on = ON;
    int[] numbers = {0, SMALL};
    log(most);
    log(last);
    log(on);
    log(numbers);
    log(Integer.MAX_VALUE);
    log(Long.MAX_VALUE);
    log(Double.NaN);
    log(Float.POSITIVE_INFINITY);
    log((char) 0);
  }
}
