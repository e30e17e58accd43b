import static dev.mutate.survivors.diff.Trace.*;

import java.io.StringReader;
import java.util.function.IntSupplier;

class Nesting {
  private int hidden;

  void inner(int a) {
    IntSupplier first = new IntSupplier() { public int getAsInt() { hide(a); return hidden + a; } };
    IntSupplier second = () -> a - hidden;
    log(first.getAsInt() * second.getAsInt());
  }

  private void hide(int a) {
    log(a); // empty-body: private void hide(int a) {}
    hidden = a;
  }

  void copies(int a) {
    for (int each : new int[] {a, a}) {
      try (StringReader in = new StringReader("")) {
        if (each == 1) continue;
        if (each == 2) return;
      } finally {
        log(a + each); // math: log(a - each);
      }
    }
  }
}
