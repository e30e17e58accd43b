package dev.mutate.runner.recording;

import dev.mutate.protocol.Event;
import dev.mutate.runner.workers.Guard;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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
 * @param guards one for each set of test classes that use a file or port which one of them changes
 * @param heldPorts ports that are bound once and kept, so that no two JVMs can run the tests
 */
public record Sharing(List<Guard> guards, Set<String> heldPorts) {
  private static final String FILE = "file ";
  private static final String PORT = "port ";

  /** Looks at the disk, and so is made right after the suite has run. */
  static Sharing of(Pass first, Pass second) {
    Set<String> changed = changed(first);
    Map<String, Set<String>> users = new HashMap<>();
    for (Event.PlannedUnit unit : first.units()) {
      Stream.of(first, second)
          .flatMap(pass -> pass.chargedTo(unit.id()).stream())
          .flatMap(stretch -> Stream.concat(stretch.read().stream(), stretch.changed().stream()))
          .filter(changed::contains)
          .forEach(
              resource ->
                  users.computeIfAbsent(resource, key -> new HashSet<>()).add(unit.className()));
    }
    List<Guard> guards =
        merge(users.values()).stream()
            .map(classes -> new Guard(classes, passingFiles(classes, users)))
            .toList();
    Set<String> heldPorts = ports(changed);
    Set<String> boundAgain = ports(changed(second));
    // A test that picks a free port each time binds as many again, only other ones.
    boolean bindsFewer = boundAgain.size() < heldPorts.size();
    heldPorts.removeAll(boundAgain);
    return new Sharing(guards, bindsFewer ? heldPorts : Set.of());
  }

  private static Set<String> changed(Pass pass) {
    return pass.all().flatMap(stretch -> stretch.changed().stream()).collect(Collectors.toSet());
  }

  private static Set<String> ports(Set<String> resources) {
    return resources.stream()
        .filter(resource -> resource.startsWith(PORT))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<Path> passingFiles(Set<String> classes, Map<String, Set<String>> users) {
    return users.entrySet().stream()
        .filter(
            resource ->
                resource.getKey().startsWith(FILE) && classes.containsAll(resource.getValue()))
        .map(resource -> Path.of(resource.getKey().substring(FILE.length())))
        .filter(file -> Files.notExists(file, LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  /** Joins sets that overlap, so that a class needs only one guard and none can deadlock. */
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
    return guards.stream().flatMap(guard -> guard.classes().stream()).toList();
  }
}
