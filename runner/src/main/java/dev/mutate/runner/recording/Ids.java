package dev.mutate.runner.recording;

import java.util.ArrayList;
import java.util.List;

/** The JUnit Platform's unique ids, which are paths: a slash inside a segment is escaped. */
public final class Ids {
  private Ids() {}

  /** From the engine down to the id itself. */
  public static List<String> withAncestors(String id) {
    List<String> ids = new ArrayList<>();
    for (int slash = id.indexOf('/'); slash >= 0; slash = id.indexOf('/', slash + 1)) {
      ids.add(id.substring(0, slash));
    }
    ids.add(id);
    return ids;
  }
}
