package dev.mutate.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
  @ParameterizedTest
  @CsvSource({
    "com.acme.*, com.acme.deep.Slots, merge, ()V, true",
    "com.acme.*, comXacme.Slots, merge, ()V, false",
    "com.acme.Slots, com.acme.Slots$Merger, merge, ()V, true",
    "com.acme.Slots, com.acme.SlotsView, merge, ()V, false",
    "com.acme.Slots#merge, com.acme.Slots, merge, (II)I, true",
    "com.acme.Slots#merge, com.acme.Slots, mergeAll, (II)I, false",
    "com.acme.Slots#merge, com.acme.Slots$Merger, merge, (II)I, false",
    "com.acme.Slots#merge(II)I, com.acme.Slots, merge, (II)I, true",
    "com.acme.Slots#merge(II)I, com.acme.Slots, merge, (JJ)J, false",
    "*#get*, com.acme.Slots, getFirst, ([I)I, true"
  })
  void globMatchesMethods(String glob, String type, String name, String descriptor, boolean match) {
    assertThat(new Glob(glob).matchesMethod(type, name, descriptor)).isEqualTo(match);
  }

  @Test
  void excludingAMethodKeepsItsClass() {
    Scope scope =
        new Scope(List.of(), List.of(new Glob("a.B#c"), new Glob("a.D")), Set.of(), List.of());
    assertThat(scope.hasClass("a.B")).isTrue();
    assertThat(scope.hasClass("a.D")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "a.TestB, true",
    "a.BTest, true",
    "BTests, true",
    "a.BTestCase, true",
    "a.BIT, false",
    "a.BTest$CTest, false",
    "Test.B, false"
  })
  void testsFollowSurefiresNamesByDefault(String className, boolean chosen) {
    TestScope scope = new TestScope(List.of(), List.of(), List.of(), List.of());
    assertThat(scope.classes(TestFilter.USUAL).test(className)).isEqualTo(chosen);
  }

  @Test
  void operatorListsMixSetsAndNamesInAnyCase() {
    assertThat(Operator.parse("PIT, Connector,"))
        .hasSize(8)
        .doesNotContain(Operator.REMOVE_UNUSED_CALL);
    assertThat(Operator.parse("default")).hasSize(9).doesNotContain(Operator.RELATIONAL);
    assertThat(Operator.parse("all")).containsExactly(Operator.values());
  }

  @Test
  void anUnknownOperatorListsTheKnownOnes() {
    assertThatThrownBy(() -> Operator.parse("math,maths"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("'maths'", "return-constant");
  }
}
