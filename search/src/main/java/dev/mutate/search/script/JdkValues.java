package dev.mutate.search.script;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The JDK's immutable classes whose objects a test can write down. */
public final class JdkValues {
  private static final String STRING = "(Ljava/lang/String;)";
  private static final String CHARS = "(Ljava/lang/CharSequence;)";

  /**
   * A class whose objects can be made again from their text.
   *
   * @param member takes that text
   * @param samples texts to start a search from
   */
  public record Form(Class<?> type, String member, List<String> samples) {
    public Value made(String text) {
      return new Value.Made(member, List.of(new Value.Text(text)));
    }
  }

  public static final List<Form> FORMS =
      List.of(
          form(BigDecimal.class, "<init>", STRING, "0", "1", "-1", "2.50", "10", "100"),
          form(BigInteger.class, "<init>", STRING, "0", "1", "-1", "2", "10", "100"),
          form(Duration.class, "parse", CHARS, "PT0S", "PT1S", "PT-1S", "PT1M", "PT24H"),
          form(Period.class, "parse", CHARS, "P0D", "P1D", "P1M"),
          form(Instant.class, "parse", CHARS, "2020-01-01T00:00:00Z", "2020-01-01T00:00:01Z"),
          form(LocalDate.class, "parse", CHARS, "2020-01-01", "2020-02-29", "2021-12-31"),
          form(LocalTime.class, "parse", CHARS, "00:00", "12:00", "23:59"),
          form(LocalDateTime.class, "parse", CHARS, "2020-01-01T00:00", "2020-02-29T12:30"),
          form(ZoneId.class, "of", STRING, "UTC", "Europe/Paris"),
          form(
              UUID.class,
              "fromString",
              STRING,
              new UUID(0, 1).toString(),
              new UUID(0, 2).toString()),
          form(URI.class, "create", STRING, "a/b", "urn:a"));

  /** Classes, each with the class that holds constants of it. */
  private static final Map<Class<?>, Class<?>> HOLDERS =
      Map.of(Locale.class, Locale.class, Charset.class, StandardCharsets.class);

  private JdkValues() {}

  private static Form form(Class<?> type, String name, String takes, String... samples) {
    String gives = name.equals("<init>") ? "V" : type.descriptorString();
    return new Form(type, type.getName() + "#" + name + takes + gives, List.of(samples));
  }

  /** As {@code Optional.ofNullable} makes it. */
  public static Value optional(Value content) {
    return content.equals(Value.Null.VALUE)
        ? new Value.Made("java.util.Optional#empty()Ljava/util/Optional;", List.of())
        : new Value.Made(
            "java.util.Optional#of(Ljava/lang/Object;)Ljava/util/Optional;", List.of(content));
  }

  static Optional<Value> of(Object object) {
    for (Form form : FORMS) {
      if (form.type().isInstance(object)) {
        return Optional.of(form.made(object.toString()));
      }
    }
    for (Map.Entry<Class<?>, Class<?>> each : HOLDERS.entrySet()) {
      if (each.getKey().isInstance(object)) {
        return Snapshot.constantIn(each.getValue(), object::equals);
      }
    }
    return Optional.empty();
  }
}
