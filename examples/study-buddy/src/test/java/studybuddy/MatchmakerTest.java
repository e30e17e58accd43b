package studybuddy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import studybuddy.Matchmaker.Match;

class MatchmakerTest {
  private final Student ada = student("Ada", 9, 17, "algebra", "logic");
  private final Student ben = student("Ben", 14, 20, "algebra", "poetry");
  private final Student cleo = student("Cleo", 8, 13, "algebra", "logic");

  @Test
  void ranksTheBestPartnerFirst() {
    List<Match> matches = new Matchmaker(List.of(ada, ben, cleo)).partnersFor(ada);
    assertEquals(List.of("Cleo", "Ben"), matches.stream().map(Match::name).toList());
  }

  @Test
  void partnersNeedACourseInCommon() {
    Student poet = student("Dev", 9, 17, "poetry");
    assertEquals(List.of(), new Matchmaker(List.of(poet)).partnersFor(ada));
  }

  @Test
  void partnersNeedTimeInCommon() {
    Student nightOwl = student("Eve", 16, 23, "logic");
    assertEquals(List.of(), new Matchmaker(List.of(nightOwl)).partnersFor(ada));
  }

  @Test
  void advisesTheBestPartner() {
    assertEquals("Study with Cleo.", new Matchmaker(List.of(ben, cleo)).adviceFor(ada));
  }

  private static Student student(String name, int start, int end, String... courses) {
    return new Student(name, Set.of(courses), Schedule.of(new Slot(start, end)));
  }
}
