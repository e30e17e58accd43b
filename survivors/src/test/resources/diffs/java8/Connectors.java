import static dev.mutate.survivors.diff.Trace.*;

class Connectors {
  void grouping(boolean p, boolean q, boolean r) {
    log(p && q && r); // connector: log((p || q) && r); // connector: log(p && q || r);
    log(p || q && r); // connector: log(p && (q && r)); // connector: log(p || (q || r));
    log(p && !(q || r));
    log(p || (q ? r : !r));
  }

  void statements(boolean p, boolean q) {
    if (p) {
      if (q) log(p);
    }
  }
}
