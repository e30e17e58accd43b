package dev.mutate.templates.probing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.templates.Specimens;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpecimenTest {
  /** Methods of several shapes. */
  static final class Code {
    private final int base;

    private Code(int base) {
      this.base = base;
    }

    static Code of(int base) {
      return new Code(base);
    }

    int above(short a) {
      return base + a;
    }

    static char at(String a, int b) {
      return a.charAt(b);
    }

    static boolean isYes(String a) {
      return a.equals("\"yes\n");
    }

    static int never(int a) {
      throw new IllegalStateException("not " + a);
    }

    static int count(Map<String, String> a) {
      return a.size();
    }
  }

  @Test
  void makesAReceiverByAFactory() {
    assertThat(Specimens.of(Code.class, "above").apply(List.of(3, 4)).orElseThrow().value())
        .isEqualTo(7);
    assertThat(Specimens.signature(Code.class, "above").source())
        .containsPattern("Code\\.of\\(.*\\)\\.above\\(\\(short\\) in\\.a\\(\\)\\)");
  }

  @Test
  void learnsAPreconditionInPlaceOfSkippingExceptions() {
    Specimen specimen = Specimens.of(Code.class, "at");

    assertThat(specimen.source("Laws")).contains(".assuming(isValid)").doesNotContain("skipping");
    assertThat(specimen.apply(List.of("ab", 1))).isPresent();
    assertThat(specimen.apply(List.of("ab", 2))).isEmpty();
    assertThat(specimen.apply(List.of("ab", -1))).isEmpty();
  }

  @Test
  void drawsTextFromTheMethodsWords() {
    Signature signature = Specimens.signature(Code.class, "isYes");
    Specimen specimen =
        new Specimen(
            signature, Domain.of(signature, List.of("\"yes\n")).get(1), 1, new Stopwatch());

    assertThat(specimen.samples()).contains(List.of("\"yes\n"));
    assertThat(specimen.source("Laws")).contains("Arbitraries.of(\"\\\"yes\\n\", ");
  }

  @Test
  void saysWhyAMethodIsUnfit() {
    assertThatThrownBy(() -> Specimens.of(Code.class, "never"))
        .hasMessageContaining("throws for nearly all inputs");
    assertThatThrownBy(() -> Specimens.of(Code.class, "count"))
        .hasMessageContaining("no values can be drawn for java.util.Map");
  }
}
