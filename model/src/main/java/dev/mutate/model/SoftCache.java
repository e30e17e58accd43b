package dev.mutate.model;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps what can be made again, for as long as the heap has room or someone holds it. So a key
 * never has two values in use. Any thread may call it.
 */
public final class SoftCache<K, V> {
  private final Map<K, SoftReference<V>> kept = new ConcurrentHashMap<>();

  public Optional<V> get(K key) {
    return Optional.ofNullable(kept.get(key)).map(SoftReference::get);
  }

  /** Returns the value that the key has afterwards: an earlier one stays. */
  public synchronized V keep(K key, V value) {
    return get(key)
        .orElseGet(
            () -> {
              kept.put(key, new SoftReference<>(value));
              return value;
            });
  }
}
