package toolshed.members;

import java.time.LocalDate;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.stereotype.Repository;

@Repository
public class MemberRepository {
  private final JdbcClient jdbc;

  MemberRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public long insert(String name, String email, Tier tier, LocalDate paidUntil) {
    KeyHolder key = new GeneratedKeyHolder();
    jdbc.sql("insert into member (name, email, tier, paid_until) values (?, ?, ?, ?)")
        .params(name, email, tier.name(), paidUntil)
        .update(key);
    return key.getKey().longValue();
  }

  public Optional<Member> find(long id) {
    return jdbc.sql("select * from member where id = ?").param(id).query(Member.class).optional();
  }

  public boolean hasEmail(String email) {
    return jdbc.sql("select count(*) from member where email = ?")
            .param(email)
            .query(Integer.class)
            .single()
        > 0;
  }

  public void update(long id, Tier tier, LocalDate paidUntil) {
    jdbc.sql("update member set tier = ?, paid_until = ? where id = ?")
        .params(tier.name(), paidUntil, id)
        .update();
  }
}
