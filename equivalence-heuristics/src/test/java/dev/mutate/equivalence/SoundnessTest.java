package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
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
  @MethodSource("seeds")
  void noInputTellsAFlaggedMutantOfARandomMethodFromTheOriginal(int seed, @TempDir Path folder)
      throws IOException {
    String source = new RandomMethods(seed).source(METHODS);
    Compiled compiled =
        Compiled.from(
            Files.writeString(folder.resolve("Made.java"), source), folder, "-g", "-nowarn");
    List<String> lines = source.lines().toList();
    Map<String, List<String>> expected = new HashMap<>();

    assertThat(compiled.flags()).hasSizeGreaterThan(5);
    compiled
        .flags()
        .forEach(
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
                                    lines.subList(
                                        Math.max(0, mutant.line() - 4), mutant.line() + 3)))
                    .isEqualTo(
                        expected.computeIfAbsent(
                            mutant.method(), name -> Behaviour.of(compiled.original(), name))));
  }
}
