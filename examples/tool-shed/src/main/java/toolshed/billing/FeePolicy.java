package toolshed.billing;

import java.time.LocalDate;
import toolshed.members.Tier;
import toolshed.tools.Wear;

public class FeePolicy {
  private static final int DAYS_CHARGED_A_WEEK = 5;
  private static final int LATE_FACTOR = 2;

  private final OpeningDays openingDays;
  private final int graceDays;

  public FeePolicy(OpeningDays openingDays, int graceDays) {
    this.openingDays = openingDays;
    this.graceDays = graceDays;
  }

  public int hire(int dailyCents, int days, Tier tier) {
    int charged = days / 7 * DAYS_CHARGED_A_WEEK + Math.min(days % 7, DAYS_CHARGED_A_WEEK);
    return Money.roundToCoins(tier.discounted(Math.max(1, charged) * dailyCents));
  }

  /** Counts only days on which the tool could have come back, and never passes its value. */
  public int late(int dailyCents, int valueCents, LocalDate dueOn, LocalDate returnedOn) {
    int days = openingDays.between(dueOn, returnedOn);
    if (days <= graceDays) {
      return 0;
    }
    return Math.min(valueCents, days * dailyCents * LATE_FACTOR);
  }

  public int damage(int valueCents, Wear wear) {
    return switch (wear) {
      case FINE -> 0;
      case DAMAGED -> Money.roundToCoins(valueCents / 4);
      case LOST -> valueCents;
    };
  }
}
