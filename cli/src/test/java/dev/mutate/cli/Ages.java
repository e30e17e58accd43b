package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The smallest subject with both verdicts: its test misses the boundary. */
final class Ages {
  static final String SOURCE =
      """
      package shop;
      public class Ages {
        public static int fare(int age) {
          return age >= 18 ? 10 : 5;
        }
      }
      """;
  static final String TEST =
      """
      package shop;
      class AgesTest {
        @org.junit.jupiter.api.Test void adultsPayInFull() {
          if (Ages.fare(30) != 10) throw new AssertionError("wrong fare");
        }
      }
      """;
  static final List<String> VERDICTS =
      List.of("fare boundary survived", "fare negate killed", "fare return-constant killed");

  private Ages() {}

  /** Not compiled yet, and with JUnit 5.14 besides the given libraries. */
  static Sample in(Path folder, Libraries... more) throws IOException {
    Libraries[] sets =
        Stream.concat(Stream.of(Libraries.JUNIT_5_14), Stream.of(more)).toArray(Libraries[]::new);
    return new Sample(folder, sets).main(SOURCE).test(TEST);
  }

  static void expectVerdicts(Exit exit) throws IOException {
    assertThat(exit.expect(0).verdicts())
        .as(exit.out() + exit.err())
        .containsExactlyInAnyOrderElementsOf(VERDICTS);
  }
}
