package toolshed.loans;

import java.time.LocalDate;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class ReservationRepository {
  private final JdbcClient jdbc;

  ReservationRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public void insert(long memberId, long toolId) {
    jdbc.sql("insert into reservation (member_id, tool_id) values (?, ?)")
        .params(memberId, toolId)
        .update();
  }

  public List<Reservation> queueFor(long toolId) {
    return jdbc.sql("select * from reservation where tool_id = ? order by id")
        .param(toolId)
        .query(Reservation.class)
        .list();
  }

  public List<Reservation> expiredBefore(LocalDate day) {
    return jdbc.sql("select * from reservation where held_until < ?")
        .param(day)
        .query(Reservation.class)
        .list();
  }

  public void hold(long id, LocalDate until) {
    jdbc.sql("update reservation set held_until = ? where id = ?").params(until, id).update();
  }

  public void delete(long id) {
    jdbc.sql("delete from reservation where id = ?").param(id).update();
  }
}
