package toolshed.web;

import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import toolshed.billing.Money;
import toolshed.billing.Rates;
import toolshed.loans.ReservationService;
import toolshed.tools.Category;
import toolshed.tools.Tool;
import toolshed.tools.ToolService;

@RestController
@RequestMapping("/tools")
class ToolController {
  record Offer(long id, String name, String dailyRate, boolean available) {}

  private final ToolService tools;
  private final ReservationService reservations;
  private final Rates rates;

  ToolController(ToolService tools, ReservationService reservations, Rates rates) {
    this.tools = tools;
    this.reservations = reservations;
    this.rates = rates;
  }

  @GetMapping
  List<Offer> search(
      @RequestParam(required = false) String text,
      @RequestParam(required = false) Category category,
      @RequestParam(defaultValue = "1") int page,
      @RequestParam(defaultValue = "20") int size) {
    return tools.search(text, category, page, size).stream().map(this::offer).toList();
  }

  @PostMapping("/{id}/reservations")
  Map<String, Integer> reserve(@PathVariable long id, @RequestParam long member) {
    return Map.of("place", reservations.reserve(member, id));
  }

  private Offer offer(Tool tool) {
    return new Offer(
        tool.id(),
        tool.name(),
        Money.format(rates.dailyCents(tool.category())),
        tool.state() == Tool.State.ON_SHELF && !reservations.isWanted(tool.id()));
  }
}
