package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Mutant;
import dev.mutate.protocol.Code;
import dev.mutate.protocol.News;
import dev.mutate.runner.inferring.Cover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The tests that are still in the running. */
public final class Drafts {
  private final House house;
  private final List<Draft> drafts;

  private Drafts(House house, List<Draft> drafts) {
    this.house = house;
    this.drafts = drafts;
  }

  /** Each test once, in the order of the mutants. */
  static Drafts of(List<News.Found> found, List<Mutant> mutants, House house) {
    Map<String, List<News.Found>> byMutant =
        found.stream().collect(Collectors.groupingBy(each -> each.kills().get(0)));
    Map<List<Code>, Draft> distinct = new LinkedHashMap<>();
    for (Mutant mutant : mutants) {
      for (News.Found test : byMutant.getOrDefault(mutant.id(), List.of())) {
        distinct
            .computeIfAbsent(
                test.statements(),
                key -> new Draft(house.testClassOf(mutant), "", mutant, new HashSet<>(), test))
            .kills()
            .addAll(test.kills());
      }
    }
    return new Drafts(house, List.copyOf(distinct.values())).named();
  }

  /** Each gets the shortest of its names that sets it apart, or failing that, a number. */
  Drafts named() {
    Map<String, Integer> claims = new HashMap<>();
    drafts.forEach(
        each ->
            each.found()
                .names()
                .forEach(name -> claims.merge(each.className() + name, 1, Integer::sum)));
    Set<String> taken = new HashSet<>();
    List<Draft> named = new ArrayList<>();
    for (Draft each : drafts) {
      List<String> names = each.found().names();
      String stem =
          names.stream()
              .filter(name -> claims.getOrDefault(each.className() + name, 0) == 1)
              .findFirst()
              .orElse(names.get(0));
      String name = stem;
      for (int number = 2; !taken.add(each.className() + name); number++) {
        name = stem + "Case" + number;
      }
      named.add(new Draft(each.className(), name, each.mutant(), each.kills(), each.found()));
    }
    return new Drafts(house, named);
  }

  public boolean isEmpty() {
    return drafts.isEmpty();
  }

  /** By their names. */
  public Drafts keeping(Predicate<String> isKept) {
    return new Drafts(house, drafts.stream().filter(each -> isKept.test(each.name())).toList());
  }

  /** Without the tests and classes of these names. */
  Drafts without(Collection<String> names) {
    return keeping(name -> !names.contains(name) && !names.contains(name.split("#", 2)[0]));
  }

  /** Without the tests whose mutants the others kill too. The hardest to read go first. */
  Drafts lean() {
    Set<String> needed =
        Cover.of(drafts, Comparator.comparingInt(each -> -each.found().cost()), Draft::kills)
            .stream()
            .map(Draft::name)
            .collect(Collectors.toSet());
    return keeping(needed::contains);
  }

  int size() {
    return drafts.size();
  }

  List<String> classNames() {
    return drafts.stream().map(Draft::className).distinct().toList();
  }

  /** Writes the classes, each in its package's folder. */
  public List<TestFile> write(Path root) throws IOException {
    List<TestFile> files = new ArrayList<>();
    for (String className : classNames()) {
      TestFile file =
          new TestFile(
              drafts.stream().filter(each -> each.className().equals(className)).toList(), house);
      Path path = root.resolve(file.path());
      Files.createDirectories(requireNonNull(path.getParent()));
      Files.writeString(path, file.text());
      files.add(file);
    }
    return files;
  }
}
