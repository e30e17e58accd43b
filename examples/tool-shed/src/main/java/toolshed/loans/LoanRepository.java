package toolshed.loans;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.stereotype.Repository;

@Repository
public class LoanRepository {
  private final JdbcClient jdbc;

  LoanRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public long insert(long memberId, long toolId, LocalDate lentOn, LocalDate dueOn) {
    KeyHolder key = new GeneratedKeyHolder();
    jdbc.sql("insert into loan (member_id, tool_id, lent_on, due_on) values (?, ?, ?, ?)")
        .params(memberId, toolId, lentOn, dueOn)
        .update(key);
    return key.getKey().longValue();
  }

  public Optional<Loan> find(long id) {
    return jdbc.sql("select * from loan where id = ?").param(id).query(Loan.class).optional();
  }

  public List<Loan> openOf(long memberId) {
    return jdbc.sql("select * from loan where member_id = ? and returned_on is null order by id")
        .param(memberId)
        .query(Loan.class)
        .list();
  }

  public List<Loan> openAndDueBy(LocalDate day) {
    return jdbc.sql("select * from loan where returned_on is null and due_on <= ? order by id")
        .param(day)
        .query(Loan.class)
        .list();
  }

  public void extend(long id, LocalDate dueOn) {
    jdbc.sql("update loan set due_on = ?, renewals = renewals + 1 where id = ?")
        .params(dueOn, id)
        .update();
  }

  public void close(long id, LocalDate returnedOn) {
    jdbc.sql("update loan set returned_on = ? where id = ?").params(returnedOn, id).update();
  }
}
