package toolshed.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.stereotype.Repository;

@Repository
public class ToolRepository {
  private final JdbcClient jdbc;

  ToolRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public long insert(String name, Category category, int valueCents) {
    KeyHolder key = new GeneratedKeyHolder();
    jdbc.sql("insert into tool (name, category, value_cents, state) values (?, ?, ?, 'ON_SHELF')")
        .params(name, category.name(), valueCents)
        .update(key);
    return key.getKey().longValue();
  }

  public Optional<Tool> find(long id) {
    return jdbc.sql("select * from tool where id = ?").param(id).query(Tool.class).optional();
  }

  public List<Tool> search(String text, Category category, int offset, int limit) {
    StringBuilder sql = new StringBuilder("select * from tool where state <> 'RETIRED'");
    List<Object> parameters = new ArrayList<>();
    if (text != null && !text.isBlank()) {
      sql.append(" and name ilike ?");
      parameters.add("%" + text.strip() + "%");
    }
    if (category != null) {
      sql.append(" and category = ?");
      parameters.add(category.name());
    }
    sql.append(" order by name limit ? offset ?");
    parameters.add(limit);
    parameters.add(offset);
    return jdbc.sql(sql.toString()).params(parameters).query(Tool.class).list();
  }

  public void update(long id, Tool.State state, int loansSinceService) {
    jdbc.sql("update tool set state = ?, loans_since_service = ? where id = ?")
        .params(state.name(), loansSinceService, id)
        .update();
  }
}
