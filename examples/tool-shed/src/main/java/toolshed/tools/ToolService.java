package toolshed.tools;

import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import toolshed.NotFoundException;
import toolshed.RefusedException;

@Service
@Transactional
public class ToolService {
  private static final Logger LOG = LoggerFactory.getLogger(ToolService.class);
  private static final int MAX_PAGE_SIZE = 50;

  private final ToolRepository tools;
  private final ApplicationEventPublisher events;

  ToolService(ToolRepository tools, ApplicationEventPublisher events) {
    this.tools = tools;
    this.events = events;
  }

  public Tool get(long id) {
    return tools.find(id).orElseThrow(() -> new NotFoundException("tool", id));
  }

  public Tool add(String name, Category category, int valueCents) {
    if (name.isBlank() || valueCents <= 0) {
      throw new IllegalArgumentException("A tool needs a name and a value");
    }
    return get(tools.insert(name.strip(), category, valueCents));
  }

  public List<Tool> search(String text, Category category, int page, int size) {
    if (page < 1 || size < 1 || size > MAX_PAGE_SIZE) {
      throw new IllegalArgumentException("There is no such page");
    }
    return tools.search(text, category, (page - 1) * size, size);
  }

  public void handOut(Tool tool) {
    if (tool.state() != Tool.State.ON_SHELF) {
      throw new RefusedException(tool.name() + " is not on the shelf");
    }
    tools.update(tool.id(), Tool.State.LENT, tool.loansSinceService() + 1);
  }

  public void takeBack(Tool tool, Wear wear) {
    int loans = tool.loansSinceService();
    if (wear == Wear.LOST) {
      LOG.info("Tool {} is lost", tool.id());
      tools.update(tool.id(), Tool.State.RETIRED, loans);
    } else if (wear == Wear.DAMAGED || tool.category().needsServiceAfter(loans)) {
      tools.update(tool.id(), Tool.State.IN_WORKSHOP, loans);
    } else {
      shelve(tool, loans);
    }
  }

  public Tool finishService(long id) {
    Tool tool = get(id);
    if (tool.state() != Tool.State.IN_WORKSHOP) {
      throw new RefusedException(tool.name() + " is not in the workshop");
    }
    shelve(tool, 0);
    return get(id);
  }

  private void shelve(Tool tool, int loansSinceService) {
    tools.update(tool.id(), Tool.State.ON_SHELF, loansSinceService);
    events.publishEvent(new ToolShelved(tool));
  }
}
