package dev.mutate.benchmarks;

import static dev.mutate.benchmarks.Samples.ours;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private final Comparison comparison = new Comparison();

  private void add(String name, Mutant... mutants) {
    comparison.add(name, new Run<>(new Cost(1, 0), List.of(mutants)));
  }

  @Test
  void aTimeOutIsAKill() {
    add("One", ours("a", "killed"));
    add("Two", ours("a", "timed-out"));

    assertThat(comparison.differences()).isEmpty();
    assertThat(comparison.addTo(new Markdown()).toString())
        .contains("1 of 1")
        .doesNotContain("differ");
  }

  @Test
  void showsTheStatusInEachRun() {
    add("One", ours("a", "killed"), ours("b", "killed"));
    add("Two", ours("a", "killed"), ours("b", "killed"));
    add("Three", ours("a", "killed"), ours("b", "survived"));

    assertThat(comparison.addTo(new Markdown()).toString().lines())
        .contains(
            "Verdicts that agree: 1 of 2 (50.0%)",
            "| Place | Operator | Description | Id | One | Two | Three |",
            "| a/Slots.java:7 | boundary | `< became <=` | b | killed | killed | survived |");
  }

  @Test
  void aMutantThatEitherRunLacksDiffers() {
    add("One", ours("a", "killed"));
    add("Two", ours("b", "killed"));

    assertThat(comparison.addTo(new Markdown()).toString())
        .contains("| a | killed | absent |", "| b | absent | killed |");
  }
}
