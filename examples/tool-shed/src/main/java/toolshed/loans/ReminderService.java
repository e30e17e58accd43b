package toolshed.loans;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.tools.ToolService;

@Service
@Transactional
public class ReminderService {
  private static final int DAYS_AHEAD = 2;
  private static final int DAYS_BETWEEN_REMINDERS = 7;

  private final LoanRepository loans;
  private final ToolService tools;
  private final NoticeRepository notices;
  private final Clock clock;

  ReminderService(LoanRepository loans, ToolService tools, NoticeRepository notices, Clock clock) {
    this.loans = loans;
    this.tools = tools;
    this.notices = notices;
    this.clock = clock;
  }

  /** Runs once a day, and returns how many reminders it sent. */
  public int remind() {
    LocalDate today = LocalDate.now(clock);
    int sent = 0;
    for (Loan loan : loans.openAndDueBy(today.plusDays(DAYS_AHEAD))) {
      long daysLate = ChronoUnit.DAYS.between(loan.dueOn(), today);
      String tool = tools.get(loan.toolId()).name();
      if (daysLate == -DAYS_AHEAD) {
        notices.send(loan.memberId(), tool + " is due on " + loan.dueOn());
        sent++;
      } else if (daysLate > 0 && (daysLate - 1) % DAYS_BETWEEN_REMINDERS == 0) {
        notices.send(loan.memberId(), tool + " was due on " + loan.dueOn());
        sent++;
      }
    }
    return sent;
  }
}
