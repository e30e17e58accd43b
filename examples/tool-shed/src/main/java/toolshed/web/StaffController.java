package toolshed.web;

import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import toolshed.loans.Loan;
import toolshed.loans.LoanService;
import toolshed.loans.Receipt;
import toolshed.loans.ReminderService;
import toolshed.loans.ReservationService;
import toolshed.tools.Category;
import toolshed.tools.Tool;
import toolshed.tools.ToolService;
import toolshed.tools.Wear;

@RestController
@RequestMapping("/staff")
class StaffController {
  record NewTool(String name, Category category, int valueCents) {}

  record Round(int reminders, int expiredHolds) {}

  private final ToolService tools;
  private final LoanService loans;
  private final ReservationService reservations;
  private final ReminderService reminders;

  StaffController(
      ToolService tools,
      LoanService loans,
      ReservationService reservations,
      ReminderService reminders) {
    this.tools = tools;
    this.loans = loans;
    this.reservations = reservations;
    this.reminders = reminders;
  }

  @PostMapping("/tools")
  @ResponseStatus(HttpStatus.CREATED)
  Tool add(@RequestBody NewTool tool) {
    return tools.add(tool.name(), tool.category(), tool.valueCents());
  }

  @PostMapping("/tools/{id}/service")
  Tool finishService(@PathVariable long id) {
    return tools.finishService(id);
  }

  @PostMapping("/loans")
  @ResponseStatus(HttpStatus.CREATED)
  Loan lend(@RequestParam long member, @RequestParam long tool) {
    return loans.lend(member, tool);
  }

  @PostMapping("/loans/{id}/renewal")
  Loan renew(@PathVariable long id) {
    return loans.renew(id);
  }

  @PostMapping("/loans/{id}/return")
  Receipt takeBack(@PathVariable long id, @RequestParam(defaultValue = "FINE") Wear wear) {
    return loans.takeBack(id, wear);
  }

  @PostMapping("/daily-round")
  Round dailyRound() {
    return new Round(reminders.remind(), reservations.expireHolds());
  }
}
