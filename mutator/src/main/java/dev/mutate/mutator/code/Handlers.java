package dev.mutate.mutator.code;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A method's exception table, in instruction numbers. */
public final class Handlers {
  /** The instructions from {@code start} to before {@code end} throw to {@code handler}. */
  public record Range(int start, int end, int handler) {}

  private final Map<Integer, List<Range>> byHandler;
  private final Map<Integer, List<Range>> byStart;

  Handlers(List<Range> ranges) {
    byHandler = ranges.stream().collect(Collectors.groupingBy(Range::handler));
    byStart = ranges.stream().collect(Collectors.groupingBy(Range::start));
  }

  public List<Range> handledAt(int handler) {
    return byHandler.getOrDefault(handler, List.of());
  }

  public List<Range> startingAt(int start) {
    return byStart.getOrDefault(start, List.of());
  }
}
