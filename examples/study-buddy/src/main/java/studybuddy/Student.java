package studybuddy;

import java.util.HashSet;
import java.util.Set;

/** Someone who is looking for a study partner. */
public record Student(String name, Set<String> courses, Schedule free) {
  /** The courses that both students take. */
  public Set<String> coursesWith(Student other) {
    Set<String> shared = new HashSet<>(courses);
    shared.retainAll(other.courses);
    return shared;
  }

  /** For how many hours both students are free. */
  public int hoursWith(Student other) {
    return free.sharedWith(other.free).hours();
  }
}
