package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.Glob;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.digest.ClassNames;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScopeTest {
  private static final String SOURCE =
      """
      class Subject {
        int x;
        void first(int a) { x = a + 1; }
        void second(int a) { Runnable task = () -> x = a * 2; }
      }
      """;

  @Test
  void aMethodStandsForItsLambdas() {
    assertThat(found("Subject#second", "")).containsExactly("* became /");
    assertThat(found("Subject#first(I)V", "")).containsExactly("+ became -");
    assertThat(found("", "Subject#second")).containsExactly("+ became -");
    assertThat(found("Other", "")).isEmpty();
  }

  @Test
  void aMethodsHashChangesWithItsOwnCodeAlone() {
    List<Mutant> before = Program.compile(SOURCE).mutants();
    List<Mutant> after = Program.compile(SOURCE.replace("a + 1", "a + 3")).mutants();

    assertThat(after).map(Mutant::id).isEqualTo(before.stream().map(Mutant::id).toList());
    assertThat(after.get(0).methodHash()).isNotEqualTo(before.get(0).methodHash());
    assertThat(after.get(1).methodHash()).isEqualTo(before.get(1).methodHash());
  }

  /** Users keep ids in the file of accepted mutants. */
  @Test
  void anIdIsTheSameInEveryVersion() {
    assertThat(Program.compile(SOURCE).mutants().get(0).id()).isEqualTo("9e0e4ae475514a5c");
  }

  @Test
  void aMutantOfOtherCodeCannotBeWritten() {
    Mutant mutant = Program.compile(SOURCE).mutants().get(0);
    Program other = Program.compile("class Subject {}");
    byte[] classFile = other.classFiles().get("Subject");

    assertThatThrownBy(() -> other.mutator().writeAlone(classFile, mutant, OptionalInt.empty()))
        .hasMessage("Subject has no mutant " + mutant.id());
  }

  private static List<String> found(String include, String exclude) {
    Map<String, byte[]> classFiles = Program.compile(SOURCE).classFiles();
    Scope scope = new Scope(globs(include), globs(exclude), Operator.parse("math"), List.of());
    return new Mutator(scope, new ClassNames(classFiles.keySet(), classFiles::get), "Unused")
        .find(classFiles.get("Subject")).stream().map(Mutant::description).toList();
  }

  private static List<Glob> globs(String text) {
    return Stream.of(text).filter(each -> !each.isEmpty()).map(Glob::new).toList();
  }
}
