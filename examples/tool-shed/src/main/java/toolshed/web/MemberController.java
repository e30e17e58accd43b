package toolshed.web;

import java.net.URI;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import toolshed.billing.AccountService;
import toolshed.billing.Money;
import toolshed.loans.NoticeRepository;
import toolshed.members.Member;
import toolshed.members.MemberService;
import toolshed.members.Tier;

@RestController
@RequestMapping("/members")
class MemberController {
  record Application(String name, String email, Tier tier) {}

  record Account(String owed, List<String> lines) {}

  private final MemberService members;
  private final AccountService accounts;
  private final NoticeRepository notices;

  MemberController(MemberService members, AccountService accounts, NoticeRepository notices) {
    this.members = members;
    this.accounts = accounts;
    this.notices = notices;
  }

  @PostMapping
  ResponseEntity<Member> join(@RequestBody Application application) {
    Tier tier = application.tier() == null ? Tier.BASIC : application.tier();
    Member member = members.join(application.name(), application.email(), tier);
    return ResponseEntity.created(URI.create("/members/" + member.id())).body(member);
  }

  @GetMapping("/{id}")
  Member get(@PathVariable long id) {
    return members.get(id);
  }

  @PostMapping("/{id}/renewal")
  Member renew(@PathVariable long id) {
    return members.renew(id);
  }

  @PutMapping("/{id}/tier")
  Member upgrade(@PathVariable long id, @RequestParam Tier to) {
    return members.upgrade(id, to);
  }

  @GetMapping("/{id}/account")
  Account account(@PathVariable long id) {
    members.get(id);
    return new Account(Money.format(accounts.owed(id)), accounts.statement(id));
  }

  @PostMapping("/{id}/payments")
  Account pay(@PathVariable long id, @RequestParam int cents) {
    accounts.pay(id, cents);
    return account(id);
  }

  @GetMapping("/{id}/notices")
  List<String> notices(@PathVariable long id) {
    return notices.of(id);
  }
}
