package dev.mutate.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Matrix;
import dev.mutate.model.TestName;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class FiltersTest {
  private static Filters of(Stream<Matrix.Test> tests) {
    return new Filters(tests.map(test -> new Step(test, 1, 1, 1, Duration.ZERO, false)).toList());
  }

  private static Matrix.Test test(String outer, String type, String method, String... members) {
    return new Matrix.Test(
        "",
        new TestName(outer, type, method),
        List.of(members),
        Duration.ZERO,
        Duration.ZERO,
        List.of());
  }

  @Test
  void joinsTheMethodsOfAClass() {
    Filters filters = of(Matrices.named("a.T#x", "a.Whole", "a.T#y").tests().stream());

    assertThat(filters.surefire()).isEqualTo("a.T#x+y,a.Whole");
    assertThat(filters.gradleArguments()).isEqualTo("--tests a.T.x --tests a.T.y --tests a.Whole");
    assertThat(filters.lines()).containsExactly("a.T#x", "a.Whole", "a.T#y");
  }

  @Test
  void namesTheClassAroundANestedTestButNoneOfItsTests() {
    Filters filters = of(Stream.of(test("a.T", "a.T$In", "x"), test("a.Heir", "a.Base$In", "y")));

    assertThat(filters.surefire()).isEqualTo("a.T$In#x,a.Base$In#y,a.T#0,a.Heir#0");
    assertThat(filters.lines()).containsExactly("a.T$In#x", "a.Heir/a.Base$In#y");
  }

  @Test
  void aWholeClassBringsThoseThatHoldItsTests() {
    assertThat(of(Stream.of(test("a.All", "a.All", "", "a.All$In", "a.Part"))).surefire())
        .isEqualTo("a.All,a.All$In,a.Part");
  }

  @Test
  void gradleIsToldThatACapitalStartsAPackage() {
    assertThat(of(Matrices.named("Shop.T#x", "T#y").tests().stream()).gradlePatterns())
        .containsExactly("*Shop.T.x", "T.y");
  }

  @Property(seed = "1", tries = 200)
  void anyNameIsOnePatternThatMatchesIt(@ForAll @NotEmpty String method) {
    Filters filters = of(Stream.of(test("a.T", "a.T", method)));

    assertThat(filters.surefire()).matches("a\\.T#[\\w$.?]+").hasSize(4 + method.length());
    assertThat(filters.gradleArguments()).matches("--tests a\\.T\\.[\\w$.*]+");
    assertThat("a.T." + method)
        .matches("(?s)\\Q" + filters.gradlePatterns().get(0).replace("*", "\\E.*\\Q") + "\\E");
    assertThat(String.join("\n", filters.lines())).hasLineCount(1);
  }
}
