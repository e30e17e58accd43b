package dev.mutate.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the histories of shards or modules. It holds only the first shard's in full. */
public final class Merger {
  private final Map<String, Joint> modules = new LinkedHashMap<>();
  private final Map<String, Notes> notes = new HashMap<>();
  private final List<Baseline> baselines = new ArrayList<>();

  /**
   * Takes what one part knows.
   *
   * @param judged the ids of its mutants
   * @param lone the name for a module that ran alone, and so has none there
   */
  public void add(History part, Set<String> judged, String lone) {
    part.modules()
        .forEach(
            (key, stored) -> {
              String name = key.isEmpty() ? lone : key;
              Joint joint = modules.get(name);
              if (joint == null) {
                modules.put(name, new Joint(stored));
                notes.put(name, part.notes(key));
              } else {
                joint.add(stored, judged);
              }
            });
    baselines.add(part.baseline());
  }

  /**
   * Writes it all over what a history has of any module. Open that anew to read it.
   *
   * @param keepsBaseline whether that history's own baseline, if it has one, wins over the parts'
   */
  public void writeTo(History target, boolean keepsBaseline) {
    if (modules.isEmpty()) {
      return;
    }
    target.keepOnly(Set.of());
    modules.forEach((name, joint) -> joint.write(target.database(), name));
    notes.forEach((name, some) -> some.copyTo(target.notes(name)));
    if (!keepsBaseline || target.baseline().isEmpty()) {
      target.baseline().replaceBy(baselines);
    }
  }
}
