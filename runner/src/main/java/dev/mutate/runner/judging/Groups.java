package dev.mutate.runner.judging;

import dev.mutate.mutator.MutantProbe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The survivors that wait for confirmation. A job that is free takes as many as can be on together.
 */
final class Groups {
  private final Shortcuts shortcuts;
  private final Set<MutantProbe> waiting;
  private final Deque<List<MutantProbe>> fixed = new ArrayDeque<>();
  private final Map<MutantProbe, Set<MutantProbe>> clashes = new HashMap<>();
  private final List<List<MutantProbe>> out = new ArrayList<>();

  Groups(Shortcuts shortcuts, List<MutantProbe> survivors) {
    this.shortcuts = shortcuts;
    waiting = new LinkedHashSet<>(survivors);
  }

  /** The groups that are out, and those that it then takes if all goes well. */
  synchronized List<List<MutantProbe>> estimate() {
    Set<MutantProbe> left = new LinkedHashSet<>(waiting);
    List<List<MutantProbe>> groups = new ArrayList<>(out);
    groups.addAll(fixed);
    while (!left.isEmpty()) {
      groups.add(gather(left));
    }
    return groups;
  }

  /** How many survivors wait or are out. */
  synchronized int open() {
    Set<MutantProbe> open = new HashSet<>(waiting);
    out.forEach(open::addAll);
    fixed.forEach(open::addAll);
    return open.size();
  }

  static List<Integer> probes(List<MutantProbe> group) {
    return group.stream().map(MutantProbe::number).toList();
  }

  /** Waits for a group, which is out until it is {@link #done}. Empty when none is left. */
  synchronized List<MutantProbe> take() throws InterruptedException {
    while (waiting.isEmpty() && fixed.isEmpty() && !out.isEmpty()) {
      wait();
    }
    List<MutantProbe> group = fixed.isEmpty() ? gather(waiting) : fixed.remove();
    if (!group.isEmpty()) {
      out.add(group);
    }
    return group;
  }

  synchronized void done(List<MutantProbe> group) {
    out.remove(group);
    notifyAll();
  }

  /** Lets these join later groups. */
  synchronized void putBack(List<MutantProbe> survivors) {
    waiting.addAll(survivors);
    notifyAll();
  }

  /** Has these run as a group of their own. */
  synchronized void putBackAsGroup(List<MutantProbe> group) {
    fixed.add(group);
    notifyAll();
  }

  /** Never puts this survivor in a group with any of those again. */
  synchronized void keepApart(MutantProbe survivor, List<MutantProbe> others) {
    clashes.computeIfAbsent(survivor, key -> new HashSet<>()).addAll(others);
    others.forEach(other -> clashes.computeIfAbsent(other, key -> new HashSet<>()).add(survivor));
  }

  /**
   * Two mutants in one method, which one test infects, are apt to hide each other. One that needs
   * no fresh JVM joins those that do only if it adds no test to their run.
   */
  private List<MutantProbe> gather(Set<MutantProbe> from) {
    Set<MutantProbe> group = new LinkedHashSet<>();
    Map<String, BitSet> infectingByMethod = new HashMap<>();
    BitSet inFreshJvm = new BitSet();
    for (MutantProbe each : from) {
      BitSet taken =
          infectingByMethod.computeIfAbsent(Killers.method(each.mutant()), method -> new BitSet());
      BitSet infecting = shortcuts.infecting(each);
      BitSet added = shortcuts.units(each);
      added.andNot(inFreshJvm);
      boolean needsJvm = !shortcuts.fitsLoader(each);
      if (!taken.intersects(infecting)
          && (needsJvm || inFreshJvm.isEmpty() || added.isEmpty())
          && Collections.disjoint(group, clashes.getOrDefault(each, Set.of()))) {
        taken.or(infecting);
        group.add(each);
        if (needsJvm) {
          inFreshJvm.or(added);
        }
      }
    }
    from.removeAll(group);
    return List.copyOf(group);
  }
}
