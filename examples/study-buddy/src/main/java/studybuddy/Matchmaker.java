package studybuddy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds study partners in a class. */
public record Matchmaker(List<Student> classmates) {
  private static final int MIN_HOURS = 2;
  private static final int POINTS_PER_COURSE = 3;

  /** A possible partner. More points mean a better fit. */
  public record Match(String name, int points) {}

  /** Everyone who shares a course and at least two free hours with the student, best first. */
  public List<Match> partnersFor(Student student) {
    List<Match> matches = new ArrayList<>();
    for (Student other : classmates) {
      if (other.equals(student)) {
        continue;
      }
      int courses = student.coursesWith(other).size();
      int hours = student.hoursWith(other);
      if (courses > 0 && hours >= MIN_HOURS) {
        matches.add(new Match(other.name(), courses * POINTS_PER_COURSE + hours));
      }
    }
    // Sorting is stable, so equally good partners stay in the order of their names.
    matches.sort(Comparator.comparing(Match::name));
    matches.sort(Comparator.comparingInt(Match::points).reversed());
    return matches;
  }

  /** One line of advice for the student. */
  public String adviceFor(Student student) {
    List<Match> matches = partnersFor(student);
    if (matches.isEmpty()) {
      return "No partner yet. Try freeing another hour.";
    }
    return "Study with " + matches.get(0).name() + ".";
  }
}
