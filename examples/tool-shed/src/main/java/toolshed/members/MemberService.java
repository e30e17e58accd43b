package toolshed.members;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.NotFoundException;
import toolshed.RefusedException;
import toolshed.billing.AccountService;

@Service
@Transactional
public class MemberService {
  private static final int RENEWAL_WINDOW_DAYS = 30;
  private static final int DAYS_IN_YEAR = 365;

  private final MemberRepository members;
  private final AccountService accounts;
  private final Clock clock;

  MemberService(MemberRepository members, AccountService accounts, Clock clock) {
    this.members = members;
    this.accounts = accounts;
    this.clock = clock;
  }

  public Member get(long id) {
    return members.find(id).orElseThrow(() -> new NotFoundException("member", id));
  }

  public Member join(String name, String email, Tier tier) {
    if (name == null || name.isBlank()) {
      throw new IllegalArgumentException("A member needs a name");
    }
    String address = normalize(email);
    if (members.hasEmail(address)) {
      throw new RefusedException(address + " is already a member");
    }
    long id = members.insert(name.strip(), address, tier, LocalDate.now(clock).plusYears(1));
    accounts.charge(id, tier.yearlyCents(), "Membership");
    return get(id);
  }

  public Member renew(long id) {
    Member member = get(id);
    LocalDate today = LocalDate.now(clock);
    if (ChronoUnit.DAYS.between(today, member.paidUntil()) > RENEWAL_WINDOW_DAYS) {
      throw new RefusedException("It is too early to renew");
    }
    LocalDate start = member.isActiveOn(today) ? member.paidUntil() : today;
    members.update(id, member.tier(), start.plusYears(1));
    accounts.charge(id, member.tier().yearlyCents(), "Membership");
    return get(id);
  }

  /** Charges the difference for the rest of the paid year. */
  public Member upgrade(long id, Tier tier) {
    Member member = get(id);
    int difference = tier.yearlyCents() - member.tier().yearlyCents();
    if (difference <= 0) {
      throw new RefusedException(tier + " is no upgrade");
    }
    long daysLeft = Math.max(0, ChronoUnit.DAYS.between(LocalDate.now(clock), member.paidUntil()));
    members.update(id, tier, member.paidUntil());
    accounts.charge(id, (int) (difference * daysLeft / DAYS_IN_YEAR), "Upgrade to " + tier);
    return get(id);
  }

  private static String normalize(String email) {
    String address = email.strip().toLowerCase(Locale.ROOT);
    int at = address.indexOf('@');
    if (at < 1 || address.indexOf('.', at) < 0) {
      throw new IllegalArgumentException(email + " is no email address");
    }
    return address;
  }
}
