package dev.mutate.runner.recording;

import dev.mutate.model.LeftOutTest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;

/** The tests that judge no mutant because they fail without one. Any thread may add to it. */
public final class LeftOut {
  private final Map<String, LeftOutTest> byId = new ConcurrentSkipListMap<>();

  private volatile BiConsumer<String, LeftOutTest> listener = (id, test) -> {};

  public void add(String id, LeftOutTest test) {
    if (byId.putIfAbsent(id, test) == null) {
      listener.accept(id, test);
    }
  }

  /** Says who is told of each test that is added from now on. */
  public void tell(BiConsumer<String, LeftOutTest> newListener) {
    listener = newListener;
  }

  void forEach(BiConsumer<String, LeftOutTest> action) {
    byId.forEach(action);
  }

  public List<String> ids() {
    return List.copyOf(byId.keySet());
  }

  public List<LeftOutTest> tests() {
    return List.copyOf(byId.values());
  }

  /** Whether this test, or a container around it, is left out. */
  public boolean has(String id) {
    return !byId.isEmpty() && Ids.withAncestors(id).stream().anyMatch(byId::containsKey);
  }
}
