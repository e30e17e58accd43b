package dev.mutate.selection;

import dev.mutate.model.Matrix;
import dev.mutate.model.TestName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matrices for tests. */
final class Matrices {
  private final List<Matrix.Test> tests = new ArrayList<>();
  private final Map<String, List<Matrix.Kill>> kills = new HashMap<>();

  /** Adds a test. Each letter of {@code killed} is a mutant. */
  Matrices test(String name, int millis, String killed, Integer... needs) {
    killed.chars().forEach(each -> kill(Character.toString(each), tests.size(), List.of()));
    tests.add(row(name, millis, 0, List.of(needs)));
    return this;
  }

  Matrices kill(String mutant, int test, List<Integer> with) {
    kills.computeIfAbsent(mutant, key -> new ArrayList<>()).add(new Matrix.Kill(test, with));
    return this;
  }

  Matrix matrix() {
    return new Matrix(tests, kills, List.of(), List.of(), true);
  }

  static Matrix.Test row(String name, int millis, int setUp, List<Integer> needs) {
    return new Matrix.Test(
        "shop",
        TestName.parse(name),
        List.of(),
        Duration.ofMillis(millis),
        Duration.ofMillis(setUp),
        needs);
  }

  static Matrix named(String... names) {
    Matrices all = new Matrices();
    Stream.of(names).forEach(name -> all.test(name, 1, ""));
    return all.matrix();
  }

  /** With set-ups that classes share, tests that need others, and kills that do. */
  static Matrix random(long seed, int size, int mutants) {
    Random random = new Random(seed);
    Matrices all = new Matrices();
    int[] setUps = random.ints(1 + size / 3, 0, 3).map(each -> each * each * 4).toArray();
    for (int test = 0; test < size; test++) {
      int type = random.nextInt(setUps.length);
      all.tests.add(
          row(
              "T" + type + "#t" + test,
              1 + random.nextInt(20),
              setUps[type],
              seldom(random, test)));
    }
    for (int mutant = 0; mutant < mutants; mutant++) {
      for (int test : random.ints(1 + random.nextInt(2 + size / 3), 0, size).distinct().toArray()) {
        all.kill("m" + mutant, test, seldom(random, test));
      }
    }
    return all.matrix();
  }

  private static List<Integer> seldom(Random random, int before) {
    return IntStream.range(0, before)
        .filter(each -> random.nextInt(8 * before) == 0)
        .boxed()
        .toList();
  }
}
