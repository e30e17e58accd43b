package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the tests share outside their JVM.
 *
 * @param groups test classes that use a common file or port, which one of them changes or binds
 * @param heldPorts ports that are bound once and kept, so that no two JVMs can run the tests
 */
public record Sharing(List<Set<String>> groups, Set<String> heldPorts) {

  static Sharing of(Pass first, Pass second) {
    Set<String> changedFirst = changed(first);
    Set<String> changedSecond = changed(second);
    // A port that is picked anew each time is in only one pass too, but so is one of the other's.
    Set<String> heldPorts = ports(changedFirst);
    heldPorts.removeAll(changedSecond);
    if (ports(changedSecond).size() >= ports(changedFirst).size()) {
      heldPorts.clear();
    }
    Map<String, Set<String>> users = new HashMap<>();
    for (Event.PlannedUnit unit : first.units()) {
      Stream.of(first, second)
          .flatMap(pass -> pass.chargedTo(unit.id()).stream())
          .flatMap(stretch -> Stream.concat(stretch.read().stream(), stretch.changed().stream()))
          .filter(changedFirst::contains)
          .forEach(
              resource ->
                  users.computeIfAbsent(resource, key -> new HashSet<>()).add(unit.className()));
    }
    return new Sharing(merge(users.values()), heldPorts);
  }

  private static Set<String> changed(Pass pass) {
    return pass.all().flatMap(stretch -> stretch.changed().stream()).collect(Collectors.toSet());
  }

  private static Set<String> ports(Set<String> resources) {
    return resources.stream()
        .filter(resource -> resource.startsWith("port "))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Joins sets that overlap, so that a class needs only one lock and none can deadlock. */
  private static List<Set<String>> merge(Collection<Set<String>> sets) {
    List<Set<String>> groups = new ArrayList<>();
    for (Set<String> set : new HashSet<>(sets)) {
      Set<String> joined = new HashSet<>(set);
      groups.stream().filter(group -> !Collections.disjoint(group, set)).forEach(joined::addAll);
      groups.removeIf(joined::containsAll);
      groups.add(joined);
    }
    return groups;
  }

  public List<String> guardedClasses() {
    return groups.stream().flatMap(Set::stream).toList();
  }
}
