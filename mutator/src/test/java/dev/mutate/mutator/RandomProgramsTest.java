package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class RandomProgramsTest {
  private record Input(int a, int b, long l, float f, double d) {}

  private static final List<Input> INPUTS =
      List.of(
          new Input(0, 0, 0, 0, 0),
          new Input(1, 1, 1, 1, 1),
          new Input(1, 2, 3, 2, -0.0),
          new Input(3, -1, 2, Float.NaN, 2.5),
          new Input(-2, 5, -1, -1.5f, Double.NaN),
          new Input(Integer.MIN_VALUE, -1, Long.MAX_VALUE, Float.POSITIVE_INFINITY, 64));

  /** Short ones, since each mutant is written alone. */
  @Provide
  Arbitrary<String> sources() {
    return Arbitraries.randomValue(random -> RandomSource.of(random.nextLong()))
        .filter(source -> source.length() < 1150);
  }

  @Property(tries = 8, seed = "1")
  void weavingAgreesWithWritingAlone(@ForAll("sources") String source) {
    Program program = Program.compile(source).withAllOperators();
    Woven woven = new Woven(program, "Subject");
    List<String> original = behaviour(program.load("Subject"));
    assertThat(behaviour(woven.watched())).isEqualTo(original);
    List<Set<Integer>> infected = INPUTS.stream().map(input -> infected(woven, input)).toList();

    for (MutantProbe mutant : woven.mutants()) {
      List<String> alone = behaviour(program.loadAlone(mutant.mutant()));
      assertThat(behaviour(woven.with(mutant))).as("%s", mutant).isEqualTo(alone);
      for (int i = 0; i < INPUTS.size(); i++) {
        if (!infected.get(i).contains(mutant.number())) {
          assertThat(alone.get(i)).as("uninfected %s", mutant).isEqualTo(original.get(i));
        }
      }
    }
  }

  @Property(tries = 15, seed = "2")
  void connectorMutantsAreTheEditsInTheSource(@ForAll("sources") String source) {
    List<MatchResult> signs = Pattern.compile("&&|\\|\\|").matcher(source).results().toList();
    StringBuilder edited = new StringBuilder();
    for (MatchResult sign : signs) {
      edited.append(
          new StringBuilder(source)
              .replace(sign.start(), sign.end(), RandomSource.other(sign.group()))
              .toString()
              .replace("Subject", "Edited" + sign.start()));
    }
    Program edits = Program.compile(edited.toString());
    Program program = Program.compile(source);
    List<Mutant> mutants =
        program.mutants().stream()
            .filter(mutant -> mutant.operator() == Operator.CONNECTOR)
            .sorted(Comparator.comparing(Mutant::line))
            .toList();

    assertThat(mutants)
        .map(Mutant::line)
        .isEqualTo(
            signs.stream()
                .map(sign -> (int) source.substring(0, sign.end()).lines().count())
                .toList());
    for (int i = 0; i < signs.size(); i++) {
      assertThat(behaviour(program.loadAlone(mutants.get(i))))
          .as("%s", mutants.get(i))
          .isEqualTo(behaviour(edits.load("Edited" + signs.get(i).start())));
    }
  }

  private static Set<Integer> infected(Woven woven, Input input) {
    outcome(woven.watched(), input);
    return woven.takeInfected();
  }

  private static List<String> behaviour(Class<?> type) {
    return INPUTS.stream().map(input -> outcome(type, input)).toList();
  }

  private static String outcome(Class<?> type, Input in) {
    StringBuilder log = new StringBuilder();
    IntSupplier fuel = IntStream.range(0, 12).iterator()::nextInt;
    return Program.run(type, in.a(), in.b(), in.l(), in.f(), in.d(), log, fuel) + " after " + log;
  }
}
