package toolshed;

import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("shed")
public record ShedProperties(
    ZoneId zone,
    String staffKey,
    int debtLimitCents,
    int maxRenewals,
    int graceDays,
    List<DayOfWeek> closedOn) {

  public ShedProperties {
    if (staffKey.isBlank()) {
      throw new IllegalArgumentException("shed.staff-key must be set");
    }
  }
}
