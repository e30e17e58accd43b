package toolshed.billing;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.ShedProperties;

@Service
@Transactional
public class AccountService {
  private final EntryRepository entries;
  private final Clock clock;
  private final int debtLimitCents;

  AccountService(EntryRepository entries, Clock clock, ShedProperties properties) {
    this.entries = entries;
    this.clock = clock;
    this.debtLimitCents = properties.debtLimitCents();
  }

  public void charge(long memberId, int cents, String reason) {
    if (cents > 0) {
      entries.insert(memberId, new Entry(LocalDate.now(clock), cents, reason));
    }
  }

  /** Returns what is still owed. */
  public int pay(long memberId, int cents) {
    int owed = owed(memberId);
    if (cents <= 0 || cents > owed) {
      throw new IllegalArgumentException("Pay between 0.01 and " + Money.format(owed));
    }
    entries.insert(memberId, new Entry(LocalDate.now(clock), -cents, "Payment"));
    return owed - cents;
  }

  public int owed(long memberId) {
    return entries.balance(memberId);
  }

  public boolean isOverLimit(long memberId) {
    return owed(memberId) > debtLimitCents;
  }

  public List<String> statement(long memberId) {
    List<String> lines = new ArrayList<>();
    int balance = 0;
    for (Entry entry : entries.of(memberId)) {
      balance += entry.cents();
      lines.add(
          "%s %s %s (%s)"
              .formatted(
                  entry.bookedOn(),
                  entry.reason(),
                  Money.format(entry.cents()),
                  Money.format(balance)));
    }
    return lines;
  }
}
