package dev.mutate.templates.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.metamorphic.Proposal;
import dev.mutate.metamorphic.Target;
import dev.mutate.templates.Specimens;
import dev.mutate.templates.probing.Domain;
import dev.mutate.templates.probing.Signature;
import dev.mutate.templates.probing.Specimen;
import dev.mutate.templates.probing.Stopwatch;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInTest {
  /** Each obeys the law that a test asks for. */
  static final class Code {
    private Code() {}

    static int distance(int a, int b) {
      return Math.abs(a - b);
    }

    static int difference(int a, int b) {
      return a - b;
    }

    static String strip(String a) {
      return a.strip();
    }

    static void sort(int[] a) {
      Arrays.sort(a);
    }

    static double wave(double a) {
      return Math.sin(a);
    }

    static long choose(int a, int b) {
      return b < 0 || b > a ? 0 : b == 0 ? 1 : choose(a - 1, b - 1) * a / b;
    }

    static String encode(String a) {
      return a.replace(" ", "_");
    }

    static String decode(String a) {
      return a.replace("_", " ");
    }

    static String dashes(int a) {
      return "-".repeat(a);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "distance, swapping a and b keeps the result",
    "distance, adding 1 to a and b keeps the result",
    "difference, swapping a and b gives -first",
    "strip, passing the result as a keeps the result",
    "strip, appending \" \" to a keeps the result",
    "sort, reversing a keeps the result",
    "wave, passing a + 2 * Math.PI as a gives second = first",
    "wave, passing 3 * a as a gives second = 3 * first + -4 * (first * first * first)",
    "encode, undoing it with decode and redoing it keeps the result",
    "dashes, passing -1 as a turns a result into an exception"
  })
  void findsALaw(String method, String law) {
    assertThat(proposals(method)).extracting(Proposal::name).contains(law);
  }

  @Test
  void proposesNoLawThatTheSamplesRefute() {
    assertThat(proposals("difference"))
        .extracting(Proposal::name)
        .isNotEmpty()
        .doesNotContain("swapping a and b keeps the result");
  }

  @Test
  void findsARecurrenceWhereItHolds() {
    Signature signature = Specimens.signature(Code.class, "choose");
    Domain any = Domain.of(signature, List.of()).get(0);
    Domain positive = new Domain("positive", 0, 9, 0, 0, 0, 0, any.letters());

    assertThat(new Recurrences().propose(new Specimen(signature, positive, 1, new Stopwatch())))
        .extracting(Proposal::name)
        .containsExactly("neighbouring results obey third == first + second");
  }

  @ParameterizedTest
  @ValueSource(strings = {"distance", "dashes", "wave", "encode"})
  void everyLawCallsTheMethodTwiceOrMore(String method) {
    assertThat(proposals(method))
        .isNotEmpty()
        .allMatch(
            each ->
                Pattern.compile("\\bf\\.(apply|outcome)\\(").matcher(each.law()).results().count()
                    >= 2);
  }

  private static List<Proposal> proposals(String method) {
    Target target = Specimens.of(Code.class, method);
    return BuiltIn.all().stream().flatMap(template -> template.propose(target).stream()).toList();
  }
}
