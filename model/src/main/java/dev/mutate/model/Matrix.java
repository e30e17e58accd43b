package dev.mutate.model;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which tests kill which mutants. A test is referred to by its place in the list.
 *
 * @param tests suite by suite, each in its own order
 * @param kills by the id of each mutant that some test kills
 * @param unfit the tests without cells, since they do not reliably pass on unmutated code
 * @param folders the suites' working directories
 * @param isComplete false if some cells are yet to be tried
 */
public record Matrix(
    List<Test> tests,
    Map<String, List<Kill>> kills,
    List<String> unfit,
    List<Path> folders,
    boolean isComplete) {
  public static final Matrix EMPTY = new Matrix(List.of(), Map.of(), List.of(), List.of(), true);
  public static final Matrix UNFINISHED =
      new Matrix(List.of(), Map.of(), List.of(), List.of(), false);

  public Matrix {
    tests = List.copyOf(tests);
    kills = Collections.unmodifiableMap(new TreeMap<>(kills));
    unfit = List.copyOf(unfit);
    folders = List.copyOf(folders);
  }

  /**
   * A row.
   *
   * @param members for a whole class, the other classes that hold its test methods
   * @param time what it takes in a warm JVM
   * @param setUp what its outer class takes besides, once for all its tests
   * @param needs the tests without which it fails on unmutated code
   */
  public record Test(
      String suite,
      TestName name,
      List<String> members,
      Duration time,
      Duration setUp,
      List<Integer> needs) {
    public Test {
      members = List.copyOf(members);
      needs = List.copyOf(needs);
    }

    /** All that a filter must let through for it. */
    public Stream<TestName> names() {
      return Stream.concat(
          Stream.of(name), members.stream().map(member -> new TestName(name.outer(), member, "")));
    }
  }

  /**
   * A cell: the test fails with the mutant, and passes without.
   *
   * @param with the tests that must also run for that, beyond those that it always needs
   */
  public record Kill(int test, List<Integer> with) {
    public Kill {
      with = List.copyOf(with);
    }
  }

  /** With the tests of a further suite. */
  public Matrix plus(Matrix next) {
    List<Test> allTests = new ArrayList<>(tests);
    for (Test test : next.tests) {
      allTests.add(
          new Test(
              test.suite, test.name, test.members, test.time, test.setUp, shifted(test.needs)));
    }
    Map<String, List<Kill>> allKills = new TreeMap<>(kills);
    next.kills.forEach(
        (mutant, cells) ->
            allKills.merge(
                mutant,
                cells.stream()
                    .map(kill -> new Kill(kill.test + tests.size(), shifted(kill.with)))
                    .toList(),
                Matrix::both));
    return new Matrix(
        allTests,
        allKills,
        both(unfit, next.unfit),
        both(folders, next.folders),
        isComplete && next.isComplete);
  }

  private List<Integer> shifted(List<Integer> places) {
    return places.stream().map(place -> place + tests.size()).toList();
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
