package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.runner.inputs.Places;
import dev.mutate.runner.workers.Guard;
import dev.mutate.runner.workers.Resource;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the tests share outside their JVM.
 *
 * @param guards one for each set of test classes that use a file or port which one of them changes
 * @param held ports and file locks that are kept for a JVM's life, so that no two can run the tests
 */
public record Sharing(List<Guard> guards, List<Resource> held) {

  static Sharing of(SuiteTrace suite, Places places) {
    Set<String> changed =
        suite
            .all()
            .flatMap(trace -> trace.effects().changed().stream())
            .collect(Collectors.toSet());
    Map<Resource, Set<String>> users = new HashMap<>();
    for (Trace unit : suite.units()) {
      unit.effects().used().stream()
          .filter(changed::contains)
          .flatMap(channel -> Channels.resource(channel, places).stream())
          .forEach(
              resource ->
                  users
                      .computeIfAbsent(resource, key -> new HashSet<>())
                      .add(unit.test().className()));
    }
    List<Resource> held =
        suite.held().stream()
            .sorted()
            .flatMap(channel -> Channels.resource(channel, places).stream())
            .toList();
    // Turns that last for a run all go under one guard, since two of them could deadlock.
    Set<String> handingOn = new HashSet<>();
    users.forEach(
        (resource, classes) -> {
          if (classes.size() > 1 && passingFile(resource).isPresent()) {
            handingOn.addAll(classes);
          }
        });
    List<Guard> guards = new ArrayList<>();
    for (Set<String> classes :
        merge(Stream.concat(users.values().stream(), Stream.of(handingOn)))) {
      List<Resource> used =
          users.keySet().stream()
              .filter(resource -> classes.containsAll(users.get(resource)))
              .toList();
      List<Resource> freed = used.stream().filter(resource -> !held.contains(resource)).toList();
      List<Path> passing =
          used.stream().flatMap(resource -> passingFile(resource).stream()).toList();
      guards.add(new Guard(classes, freed, passing, !Collections.disjoint(classes, handingOn)));
    }
    return new Sharing(guards, held);
  }

  private static Optional<Path> passingFile(Resource resource) {
    return resource.file().filter(file -> Files.notExists(file, LinkOption.NOFOLLOW_LINKS));
  }

  /** Joins sets that overlap, so that a class needs only one guard. */
  private static List<Set<String>> merge(Stream<Set<String>> sets) {
    List<Set<String>> groups = new ArrayList<>();
    for (Set<String> set : sets.filter(each -> !each.isEmpty()).distinct().toList()) {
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
