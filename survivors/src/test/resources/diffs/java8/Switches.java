import static dev.mutate.survivors.diff.Trace.*;

class Switches {
  enum Kind { LOW, MID, HIGH }

  void numbers(int a) {
    switch (a) { case 0: case 1: log(a); case 2: log(a); break; case 3: return; default: log(a); }
    log(a);
  }

  String strings(String s) {
    switch (s) { case "a": return "A"; default: return s; } // switch: switch (s) {  default: return s; }
  }

  void kinds(int a) {
    switch (Kind.values()[a]) { case HIGH: case LOW: log(a); } // switch: switch (Kind.values()[a]) {  case LOW: log(a); } // switch: switch (Kind.values()[a]) { case HIGH:  log(a); }
  }

  void sharedLocal(int a) {
    switch (a) { case 1: int b = a; log(b); break; default: b = 0; log(b); } // switch: no diff
  }
}
