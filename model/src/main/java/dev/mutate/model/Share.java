package dev.mutate.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a shard's result needs to be joined with the others.
 *
 * @param order the ids of all shards' mutants, as a whole run lists them
 * @param basis hashes that all shards must agree on, each by a name for messages
 */
public record Share(Shard shard, Scope scope, List<String> order, Map<String, String> basis) {
  public Share {
    order = List.copyOf(order);
    basis = Collections.unmodifiableMap(new LinkedHashMap<>(basis));
  }

  /** With one more thing to agree on. */
  public Share with(String name, long hash) {
    Map<String, String> more = new LinkedHashMap<>(basis);
    more.put(name, Hash.hex(hash));
    return new Share(shard, scope, order, more);
  }
}
