package dev.mutate.survivors.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.SourceEdit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An edited source compiles, and does what the mutated bytecode does. */
class BehaviourTest {
  private record Case(Toolchain toolchain, Program program, Mutant mutant, SourceEdit edit) {}

  static List<Fixture> fixtures() throws IOException {
    List<Fixture> fixtures = new ArrayList<>(Fixture.all());
    LongStream.rangeClosed(1, 2).forEach(seed -> fixtures.add(RandomExpressions.fixture(seed)));
    return fixtures;
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void eachEditBehavesAsItsMutant(Fixture fixture, @TempDir Path scratch)
      throws IOException, ReflectiveOperationException {
    List<Case> cases = new ArrayList<>();
    Set<SourceEdit> edits = new LinkedHashSet<>();
    Random random = new Random(1);
    for (Toolchain toolchain : fixture.toolchains()) {
      for (Case each : cases(fixture, toolchain, scratch)) {
        // Each edit is tried, and a sample of the other mutants that lead to the same one.
        if (edits.add(each.edit()) || random.nextInt(8) == 0) {
          cases.add(each);
        }
      }
    }
    Map<SourceEdit, List<String>> ofEdits = behaviours(fixture, List.copyOf(edits));

    List<String> differences = new ArrayList<>();
    for (Case each : cases) {
      List<String> mutated = Behaviour.of(fixture.name(), each.program().with(each.mutant()));
      List<String> edited = Objects.requireNonNull(ofEdits.get(each.edit()));
      IntStream.range(0, mutated.size())
          .filter(i -> !mutated.get(i).equals(edited.get(i)))
          .limit(1)
          .mapToObj(
              i ->
                  "%s %s %s%n  mutant: %s%n  edited: %s%n"
                      .formatted(
                          each.toolchain(),
                          each.mutant().description(),
                          each.edit(),
                          mutated.get(i),
                          edited.get(i)))
          .forEach(differences::add);
    }
    assertThat(differences).isEmpty();
  }

  private static List<Case> cases(Fixture fixture, Toolchain toolchain, Path scratch)
      throws IOException {
    Program program = new Program(toolchain.compile(fixture.source(), scratch));
    Map<String, Excerpt> excerpts = program.excerpts(fixture.source());
    List<Case> cases = new ArrayList<>();
    for (Mutant mutant : program.mutants()) {
      Excerpt excerpt = excerpts.get(mutant.id());
      if (excerpt != null) {
        cases.add(new Case(toolchain, program, mutant, excerpt.edit()));
      }
    }
    assertThat(cases.size())
        .as("diffs under %s", toolchain)
        .isGreaterThan(program.mutants().size() * 3 / 4);
    return cases;
  }

  /** Each version has a package of its own, so that one run of the compiler does for all. */
  private static Map<SourceEdit, List<String>> behaviours(Fixture fixture, List<SourceEdit> edits)
      throws ReflectiveOperationException {
    Map<String, byte[]> classFiles =
        Toolchain.JAVAC.javac(
            IntStream.range(0, edits.size())
                .mapToObj(
                    i -> "package v" + i + ";" + Program.apply(edits.get(i), fixture.source()))
                .toList());
    Map<SourceEdit, List<String>> behaviours = new HashMap<>();
    for (int i = 0; i < edits.size(); i++) {
      behaviours.put(edits.get(i), Behaviour.of("v" + i + "." + fixture.name(), classFiles));
    }
    return behaviours;
  }
}
