package toolshed.loans;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Messages that wait for members. */
@Repository
public class NoticeRepository {
  private final JdbcClient jdbc;

  NoticeRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public void send(long memberId, String text) {
    jdbc.sql("insert into notice (member_id, text) values (?, ?)").params(memberId, text).update();
  }

  public List<String> of(long memberId) {
    return jdbc.sql("select text from notice where member_id = ? order by id")
        .param(memberId)
        .query(String.class)
        .list();
  }
}
