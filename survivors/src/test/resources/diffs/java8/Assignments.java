import static dev.mutate.survivors.diff.Trace.*;

class Assignments {
  static int made = note(3); // remove-assignment: static int made; static { note(3); }
  int count = 7; // remove-assignment: int count;
  long wide;
  Assignments next;

  Assignments() {}

  Assignments(int count) {
    this.count = count; // remove-assignment:
  }

  void statements(int a) {
    count = note(a); // remove-assignment: note(a);
    wide += a; // remove-assignment:
    next = new Assignments(a); // remove-assignment: new Assignments(a);
    log(next.count);
  }

  void operands(int a) {
    log(count++); // remove-assignment: log(count);
    log(wide = a); // remove-assignment: log((long) a);
    log(--count); // remove-assignment: log(count - 1);
  }

  void throughNull(int a) {
    Assignments other = a == 1 ? null : this;
    other.count = a;
    other.wide++;
  }
}
