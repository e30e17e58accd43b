package studybuddy;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** The values that the relations are checked on. */
final class Inputs {
  private Inputs() {}

  static Arbitrary<List<Slot>> slots() {
    return Combinators.combine(
            Arbitraries.integers().between(0, 23), Arbitraries.integers().between(1, 8))
        .as((start, hours) -> new Slot(start, Math.min(24, start + hours)))
        .list()
        .ofMaxSize(6);
  }

  static Arbitrary<Student> students() {
    return students(slots().map(Schedule::new));
  }

  static Arbitrary<Student> students(Arbitrary<Schedule> free) {
    return Combinators.combine(
            Arbitraries.of("Ada", "Ben", "Cleo", "Dev", "Eve"),
            Arbitraries.of("algebra", "logic", "poetry").set(),
            free)
        .as(Student::new);
  }
}
