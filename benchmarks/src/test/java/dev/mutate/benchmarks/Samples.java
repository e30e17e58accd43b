package dev.mutate.benchmarks;

/** Mutants on line 7 of one method. */
final class Samples {
  private Samples() {}

  static Mutant ours(String id, String operator, String description, String status) {
    return new Mutant(
        id, "a.Slots", "merge", "()I", "a/Slots.java", 7, operator, description, status, null);
  }

  static Mutant ours(String id, String status) {
    return ours(id, "boundary", "< became <=", status);
  }

  static PitMutant pit(String operator, String description, String status) {
    return new PitMutant(
        "a.Slots", "merge", "()I", "a/Slots.java", 7, 0, operator, description, status);
  }

  static PitMutant pit(String status) {
    return pit("boundary", "changed conditional boundary", status);
  }
}
