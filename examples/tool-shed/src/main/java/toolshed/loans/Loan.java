package toolshed.loans;

import java.time.LocalDate;

public record Loan(
    long id,
    long memberId,
    long toolId,
    LocalDate lentOn,
    LocalDate dueOn,
    LocalDate returnedOn,
    int renewals) {

  public boolean isOpen() {
    return returnedOn == null;
  }

  public boolean isOverdueOn(LocalDate day) {
    return isOpen() && day.isAfter(dueOn);
  }
}
