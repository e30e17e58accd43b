package dev.mutate.model;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What differs between an earlier commit and the working tree. Paths start at {@link #root()} and
 * are joined with '/'. Lines are those of today's file, counted from 1.
 */
public final class Diff {
  private final Path root;
  private final SortedMap<String, Lines> files;

  /** Where one file differs. */
  public record Lines(BitSet changed, BitSet besideDeletions) {
    public static Lines none() {
      return new Lines(new BitSet(), new BitSet());
    }
  }

  public Diff(Path root, Map<String, Lines> files) {
    this.root = root;
    this.files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /** The top of the working tree, with symbolic links resolved. */
  public Path root() {
    return root;
  }

  /** Every added, edited, deleted or untracked file, sorted. A renamed one has its new path. */
  public Set<String> files() {
    return files.keySet();
  }

  /** The added and edited lines. A binary, huge, deleted or merely renamed file has none. */
  public BitSet changedLines(String path) {
    return (BitSet) files.getOrDefault(path, Lines.none()).changed().clone();
  }

  /** The lines just before and after each place where lines went and none came. */
  public BitSet linesBesideDeletions(String path) {
    return (BitSet) files.getOrDefault(path, Lines.none()).besideDeletions().clone();
  }
}
