package toolshed.members;

import java.time.LocalDate;

public record Member(long id, String name, String email, Tier tier, LocalDate paidUntil) {
  public boolean isActiveOn(LocalDate day) {
    return !day.isAfter(paidUntil);
  }
}
