package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer search, give {@code -Dseeds=500}. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SoundnessTest {
  private static final int METHODS = 12;

  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("seeds", 4));
  }

  @ParameterizedTest
  @MethodSource("dev.mutate.equivalence.rules.Rules#names")
  void anInputKillsEachNearMissOfARuleAndNoFlaggedMutant(String rule) throws IOException {
    String source = Expectation.fixture(rule);
    Compiled compiled = Compiled.from(source);
    List<Expectation> nearMisses =
        Expectation.in(source).stream().filter(Expectation::isKillable).toList();
    SoftAssertions softly = new SoftAssertions();

    for (Mutant mutant : compiled.mutants()) {
      if (nearMisses.stream().anyMatch(each -> each.names(mutant))) {
        softly.assertThat(differs(compiled, mutant)).as("an input kills %s", mutant).isTrue();
      }
    }
    compiled
        .flags()
        .forEach(
            (mutant, flag) ->
                softly.assertThat(differs(compiled, mutant)).as("%s %s", mutant, flag).isFalse());
    softly.assertAll();
  }

  private static boolean differs(Compiled compiled, Mutant mutant) {
    return !Behaviour.of(compiled.with(mutant), mutant.method())
        .equals(Behaviour.of(compiled.original(), mutant.method()));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noInputTellsAFlaggedMutantOfARandomMethodFromTheOriginal(int seed) {
    String source = new RandomMethods(seed).source(METHODS);
    Compiled compiled = Compiled.from(source);
    Map<Mutant, Equivalence> flags = compiled.flags();
    List<String> lines = source.lines().toList();
    Map<String, List<String>> expected = new HashMap<>();

    assertThat(flags).hasSizeGreaterThan(5);
    flags.forEach(
        (mutant, flag) ->
            assertThat(Behaviour.of(compiled.with(mutant), mutant.method()))
                .withFailMessage(
                    () ->
                        mutant
                            + "\n"
                            + flag
                            + "\n"
                            + String.join(
                                "\n",
                                lines.subList(Math.max(0, mutant.line() - 4), mutant.line() + 3)))
                .isEqualTo(
                    expected.computeIfAbsent(
                        mutant.method(), name -> Behaviour.of(compiled.original(), name))));
  }
}
