package dev.mutate.benchmarks.edits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptTest {
  private static final Snapshot PROJECT =
      Snapshot.EMPTY
          .with(
              new ProjectFile(
                  Snapshot.MAIN + "Slots.java",
                  """
              class Slots {
                int size() { return 1; }
                int max(int a, int b) {\r
              \t/* é */ if (a > b) { return a; } else { return b; }\r
                }
              }
              """))
          .with(
              new ProjectFile(
                  Snapshot.TESTS + "SlotsTest.java",
                  """
              class SlotsTest {
                @interface Test {}
                @Test void common() { new Slots().size(); }
                @Test void alsoCommon() { new Slots().size(); }
                @Test void rare() { new Slots().max(1, 2); }
              }
              """));

  @TempDir Path root;

  @Test
  void refactorsEachOrdinaryMethodOnce() throws IOException {
    WorkingCopy copy = new WorkingCopy(root);
    assertThat(copy.build(PROJECT)).isEmpty();
    Script script = Script.ofMethods(2, 1, List.of());

    assertThat(script.applyNext(copy))
        .contains(
            new Script.Applied(
                1, Kind.CHANGED_METHOD, "max() gets a local variable (Slots.java:4)"));
    assertThat(script.applyNext(copy)).isEmpty();
    assertThat(root.resolve("src/main/java/Slots.java"))
        .binaryContent()
        .asString(UTF_8)
        .contains(
            "*/ boolean extractedValue = a > b; if (extractedValue) { return a; } else { return b; }\r\n");
  }

  @Test
  void aBuildLeavesNothingOfADeletedFile() throws IOException {
    WorkingCopy copy = new WorkingCopy(root);
    copy.build(PROJECT.with(new ProjectFile(Snapshot.TESTS + "Gone.java", "class Gone {}")));
    assertThat(root.resolve("target/test-classes/Gone.class")).exists();

    assertThat(copy.build(PROJECT)).isEmpty();

    assertThat(root.resolve("src/test/java/Gone.java")).doesNotExist();
    assertThat(root.resolve("target/test-classes/Gone.class")).doesNotExist();
  }

  @Test
  void prefersAKnownKillerWithFewRivals() {
    Kill common = new Kill("Slots.java", "size", "SlotsTest#common");
    Kill rare = new Kill("Slots.java", "max", "SlotsTest#rare");

    assertThat(firstKiller()).isEqualTo("rare");
    assertThat(firstKiller(common)).isEqualTo("common");
    assertThat(firstKiller(common, rare)).isEqualTo("rare");
  }

  private static String firstKiller(Kill... kills) {
    return new Places(PROJECT, List.of(kills), new Random(1))
        .killers()
        .findFirst()
        .orElseThrow()
        .getNameAsString();
  }
}
