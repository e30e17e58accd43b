package toolshed.loans;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.NotFoundException;
import toolshed.RefusedException;
import toolshed.ShedProperties;
import toolshed.billing.AccountService;
import toolshed.billing.FeePolicy;
import toolshed.billing.OpeningDays;
import toolshed.billing.Rates;
import toolshed.members.Member;
import toolshed.members.MemberService;
import toolshed.members.Tier;
import toolshed.tools.Category;
import toolshed.tools.Tool;
import toolshed.tools.ToolService;
import toolshed.tools.Wear;

@Service
@Transactional
public class LoanService {
  private final LoanRepository loans;
  private final MemberService members;
  private final ToolService tools;
  private final ReservationService reservations;
  private final AccountService accounts;
  private final FeePolicy fees;
  private final Rates rates;
  private final OpeningDays openingDays;
  private final ShedProperties properties;
  private final Clock clock;

  LoanService(
      LoanRepository loans,
      MemberService members,
      ToolService tools,
      ReservationService reservations,
      AccountService accounts,
      FeePolicy fees,
      Rates rates,
      OpeningDays openingDays,
      ShedProperties properties,
      Clock clock) {
    this.loans = loans;
    this.members = members;
    this.tools = tools;
    this.reservations = reservations;
    this.accounts = accounts;
    this.fees = fees;
    this.rates = rates;
    this.openingDays = openingDays;
    this.properties = properties;
    this.clock = clock;
  }

  public Loan get(long id) {
    return loans.find(id).orElseThrow(() -> new NotFoundException("loan", id));
  }

  public Loan lend(long memberId, long toolId) {
    Member member = members.get(memberId);
    Tool tool = tools.get(toolId);
    LocalDate today = LocalDate.now(clock);
    requireGoodStanding(member, today);
    if (loans.openOf(memberId).size() >= member.tier().maxLoans()) {
      throw new RefusedException(member.name() + " has too many tools");
    }
    if (tool.category() == Category.POWER && member.tier() == Tier.BASIC) {
      throw new RefusedException("Power tools need a higher tier");
    }
    reservations.claim(memberId, toolId);
    tools.handOut(tool);
    return get(loans.insert(memberId, toolId, today, dueDate(today, member)));
  }

  public Loan renew(long id) {
    Loan loan = getOpen(id);
    Member member = members.get(loan.memberId());
    requireGoodStanding(member, LocalDate.now(clock));
    if (loan.renewals() >= properties.maxRenewals() || reservations.isWanted(loan.toolId())) {
      throw new RefusedException("This loan cannot be renewed");
    }
    loans.extend(id, dueDate(loan.dueOn(), member));
    return get(id);
  }

  public Receipt takeBack(long id, Wear wear) {
    Loan loan = getOpen(id);
    Tool tool = tools.get(loan.toolId());
    LocalDate today = LocalDate.now(clock);
    LocalDate hiredUntil = loan.isOverdueOn(today) ? loan.dueOn() : today;
    int days = (int) ChronoUnit.DAYS.between(loan.lentOn(), hiredUntil);
    int dailyCents = rates.dailyCents(tool.category());
    Receipt receipt =
        new Receipt(
            fees.hire(dailyCents, days, members.get(loan.memberId()).tier()),
            fees.late(dailyCents, tool.valueCents(), loan.dueOn(), today),
            fees.damage(tool.valueCents(), wear));
    loans.close(id, today);
    accounts.charge(loan.memberId(), receipt.getTotalCents(), tool.name());
    tools.takeBack(tool, wear);
    return receipt;
  }

  private Loan getOpen(long id) {
    Loan loan = get(id);
    if (!loan.isOpen()) {
      throw new RefusedException("This loan has ended");
    }
    return loan;
  }

  private LocalDate dueDate(LocalDate from, Member member) {
    return openingDays.onOrAfter(from.plusDays(member.tier().loanDays()));
  }

  private void requireGoodStanding(Member member, LocalDate today) {
    if (!member.isActiveOn(today)) {
      throw new RefusedException("The membership has lapsed");
    }
    if (accounts.isOverLimit(member.id())) {
      throw new RefusedException(member.name() + " owes too much");
    }
    if (loans.openOf(member.id()).stream().anyMatch(loan -> loan.isOverdueOn(today))) {
      throw new RefusedException(member.name() + " has an overdue tool");
    }
  }
}
