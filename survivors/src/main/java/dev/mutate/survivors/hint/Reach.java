package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Mutant;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the recording knows. Tests go by their place in the suite.
 *
 * @param hits empty for a mutant that has no probe
 * @param entering the tests that run a method; all of them if it has no probe
 */
public record Reach(
    List<Test> tests, Function<Mutant, Optional<Hits>> hits, Function<Routine, BitSet> entering) {
  /**
   * A test.
   *
   * @param breadth rises with how much code it runs
   */
  public record Test(String name, int breadth, boolean isRelation) {}

  /** The tests that reach a mutant, and those in which it may give another value. */
  public record Hits(BitSet reaching, BitSet infecting) {}

  private record Rank(int place, Test test, int affinity, boolean namesMethod) {}

  private static final Comparator<Rank> BEST_FIRST =
      Comparator.comparing((Rank rank) -> rank.test().isRelation())
          .thenComparingInt(Rank::affinity)
          .thenComparing(rank -> !rank.namesMethod())
          .thenComparingInt(rank -> rank.test().breadth())
          .thenComparing(rank -> rank.test().name());
  private static final Pattern END_OF_CLASS = Pattern.compile("[#$]");
  private static final Pattern TEST_AFFIX = Pattern.compile("^Test|Tests?$|TestCase$|IT$");

  /**
   * The best placed first: tests named after the class, then after the method, then those that run
   * the least, since they are nearest to it. A relation comes last, as it takes no single case.
   */
  List<Integer> ranked(BitSet some, Routine method) {
    String type = Words.outermost(method.owner().name);
    String name = Words.declaredName(method).toLowerCase(Locale.ROOT);
    return some.stream()
        .mapToObj(
            place -> {
              Test test = tests.get(place);
              String own = test.name().substring(test.name().indexOf('#') + 1);
              return new Rank(
                  place, test, affinity(test, type), own.toLowerCase(Locale.ROOT).contains(name));
            })
        .sorted(BEST_FIRST)
        .map(Rank::place)
        .toList();
  }

  private static int affinity(Test test, String type) {
    String testClass = END_OF_CLASS.split(Words.test(test.name()), 2)[0];
    if (TEST_AFFIX.matcher(testClass).replaceAll("").equals(type)) {
      return 0;
    }
    return testClass.contains(type) ? 1 : 2;
  }

  /** Sorted. */
  public List<String> names(BitSet some) {
    return List.copyOf(
        some.stream().mapToObj(test -> tests.get(test).name()).distinct().sorted().toList());
  }

  /** The tests that run some method of the class, or else are named after it. */
  BitSet near(Routine method) {
    BitSet near = new BitSet();
    method.owner().methods.stream()
        .filter(each -> each.instructions.size() > 0)
        .forEach(each -> near.or(entering.apply(new Routine(method.owner(), each))));
    if (near.isEmpty()) {
      String type = Words.outermost(method.owner().name);
      IntStream.range(0, tests.size())
          .filter(test -> affinity(tests.get(test), type) == 0)
          .forEach(near::set);
    }
    return near;
  }
}
