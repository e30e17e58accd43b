package toolshed.loans;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.RefusedException;
import toolshed.billing.OpeningDays;
import toolshed.tools.Tool;
import toolshed.tools.ToolService;
import toolshed.tools.ToolShelved;

@Service
@Transactional
public class ReservationService {
  private static final int MAX_QUEUE = 5;
  private static final int HOLD_DAYS = 3;

  private final ReservationRepository reservations;
  private final ToolService tools;
  private final NoticeRepository notices;
  private final OpeningDays openingDays;
  private final Clock clock;

  ReservationService(
      ReservationRepository reservations,
      ToolService tools,
      NoticeRepository notices,
      OpeningDays openingDays,
      Clock clock) {
    this.reservations = reservations;
    this.tools = tools;
    this.notices = notices;
    this.openingDays = openingDays;
    this.clock = clock;
  }

  /** Returns the member's place in the queue, from 1. */
  public int reserve(long memberId, long toolId) {
    Tool tool = tools.get(toolId);
    List<Reservation> queue = reservations.queueFor(toolId);
    if (tool.state() == Tool.State.ON_SHELF && queue.isEmpty()) {
      throw new RefusedException(tool.name() + " is on the shelf");
    }
    if (tool.state() == Tool.State.RETIRED || queue.size() >= MAX_QUEUE) {
      throw new RefusedException(tool.name() + " cannot be reserved");
    }
    if (queue.stream().anyMatch(each -> each.memberId() == memberId)) {
      throw new RefusedException(tool.name() + " is already reserved for this member");
    }
    reservations.insert(memberId, toolId);
    return queue.size() + 1;
  }

  public boolean isWanted(long toolId) {
    return !reservations.queueFor(toolId).isEmpty();
  }

  /** Lets a member take the tool, unless someone else is first in its queue. */
  public void claim(long memberId, long toolId) {
    List<Reservation> queue = reservations.queueFor(toolId);
    if (queue.isEmpty()) {
      return;
    }
    if (queue.get(0).memberId() != memberId) {
      throw new RefusedException("The tool is reserved for someone else");
    }
    reservations.delete(queue.get(0).id());
  }

  /** Passes each tool that was not collected to the next in its queue. */
  public int expireHolds() {
    List<Reservation> expired = reservations.expiredBefore(LocalDate.now(clock));
    for (Reservation reservation : expired) {
      Tool tool = tools.get(reservation.toolId());
      reservations.delete(reservation.id());
      notices.send(reservation.memberId(), "Your hold on " + tool.name() + " has ended");
      offer(tool);
    }
    return expired.size();
  }

  @EventListener
  public void onShelved(ToolShelved event) {
    offer(event.tool());
  }

  private void offer(Tool tool) {
    LocalDate until = openingDays.onOrAfter(LocalDate.now(clock).plusDays(HOLD_DAYS));
    reservations.queueFor(tool.id()).stream()
        .findFirst()
        .ifPresent(
            first -> {
              reservations.hold(first.id(), until);
              notices.send(first.memberId(), tool.name() + " waits for you until " + until);
            });
  }
}
