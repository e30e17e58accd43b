package toolshed.billing;

import jakarta.annotation.PostConstruct;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import toolshed.tools.Category;

/** The daily rates. They change with a release, so they are read once. */
@Component
public class Rates {
  private record Rate(Category category, int dailyCents) {}

  private final JdbcClient jdbc;
  private final Map<Category, Integer> dailyCents = new EnumMap<>(Category.class);

  Rates(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  @PostConstruct
  void load() {
    for (Rate rate : jdbc.sql("select * from rate").query(Rate.class).list()) {
      dailyCents.put(rate.category(), rate.dailyCents());
    }
  }

  public int dailyCents(Category category) {
    return dailyCents.get(category);
  }
}
