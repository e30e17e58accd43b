package dev.mutate.search.varying;

import dev.mutate.search.running.Execution;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Ways to make each kind of object, taken from scripts that have run. */
public final class Stock {
  private static final int WAYS = 24;
  private static final int SIDE_CALLS = 6;
  private static final int LONGEST = 12;

  private final Classes classes;
  private final Dice dice;
  private final Map<Class<?>, List<Way>> ways = new HashMap<>();

  /**
   * Steps that leave an object ready for use.
   *
   * @param result the id of the one that makes it
   */
  record Way(Script script, int result) {}

  public Stock(Classes classes, Dice dice) {
    this.classes = classes;
    this.dice = dice;
  }

  public void add(Script script, Execution run) {
    if (run.last().isAbrupt()) {
      return;
    }
    run.classes()
        .forEach(
            (step, actual) -> {
              if (hasName(actual)) {
                Script used = script.plus(Step.hold(script.freeId(), new Value.Ref(step)));
                Script slice = used.slice(script.size(), dice.below(SIDE_CALLS));
                if (slice.size() <= LONGEST) {
                  Way way = new Way(slice.first(slice.size() - 1), step);
                  Catalog.above(classes.type(actual.getName())).forEach(type -> add(type, way));
                }
              }
            });
  }

  /** A lambda's class has no name by which another loader could find it. */
  private static boolean hasName(Class<?> type) {
    return type.getClassLoader() != null
        && !type.isHidden()
        && !type.isArray()
        && !Proxy.isProxyClass(type);
  }

  private void add(Class<?> type, Way way) {
    List<Way> known = ways.computeIfAbsent(type, key -> new ArrayList<>());
    if (known.size() < WAYS) {
      known.add(way);
    } else {
      known.set(dice.below(WAYS), way);
    }
  }

  List<Way> of(Class<?> type) {
    return ways.getOrDefault(type, List.of());
  }
}
