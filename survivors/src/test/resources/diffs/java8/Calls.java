import static dev.mutate.survivors.diff.Trace.*;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

class Calls {
  List<Object> items = new ArrayList<>();

  void arguments(int a, String s, Integer boxed) {
    items.add(a); // remove-unused-call:
    log(note(a++)); // remove-call: note(a++);
    pass(items).add(s.length() + a); // remove-unused-call: pass(items); Object unused = s.length() + a;
    note(boxed); // remove-unused-call: int unused = boxed;
  }

  void places(boolean p) {
    if (p) log(p); else items.clear(); // remove-call: if (p) {} else items.clear(); // remove-call: if (p) log(p); else {}
    for (log(p); p; log(p), p = false) {} // remove-call: for (; p; log(p), p = false) {} // remove-call: for (log(p); p; p = false) {}
  }

  void checked(String s) {
    try {
      read(s); // remove-call: if (false) read(s);
    } catch (IOException e) {
      log(s);
    }
  }

  void references(String s) {
    take(UUID::fromString); // remove-call:
    take(s::concat); // remove-call: java.util.Objects.requireNonNull(s);
    java.net.URI.create(s); // remove-unused-call:
  }

  private static void take(Function<String, ?> function) {
    log(function != null);
  }

  private static void read(String s) throws IOException {
    if (s == null) throw new IOException();
  }
}
