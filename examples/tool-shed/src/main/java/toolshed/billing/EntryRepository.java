package toolshed.billing;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class EntryRepository {
  private final JdbcClient jdbc;

  EntryRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public void insert(long memberId, Entry entry) {
    jdbc.sql("insert into entry (member_id, booked_on, cents, reason) values (?, ?, ?, ?)")
        .params(memberId, entry.bookedOn(), entry.cents(), entry.reason())
        .update();
  }

  public List<Entry> of(long memberId) {
    return jdbc.sql("select * from entry where member_id = ? order by id")
        .param(memberId)
        .query(Entry.class)
        .list();
  }

  public int balance(long memberId) {
    return jdbc.sql("select coalesce(sum(cents), 0) from entry where member_id = ?")
        .param(memberId)
        .query(Integer.class)
        .single();
  }
}
