package dev.mutate.search.running;

import dev.mutate.search.script.Script;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Value;
import java.util.List;
import java.util.Map;

/**
 * One run of a script.
 *
 * @param outcomes one for each step, up to the first that is abrupt
 * @param sights what the objects showed afterwards
 * @param classes by step, the class of each result that is no plain value
 * @param changedSettings the classes with a static field that it left changed
 */
public record Execution(
    List<Outcome> outcomes,
    Map<Look, Outcome> sights,
    Map<Integer, Class<?>> classes,
    List<String> changedSettings) {
  /** That of the last step that ran. */
  public Outcome last() {
    return outcomes.get(outcomes.size() - 1);
  }

  public boolean isStopped() {
    return last() instanceof Outcome.Stopped;
  }

  /**
   * A question to an object.
   *
   * @param getters each called on the result of the one before; none for an array or a collection
   */
  public record Look(int step, List<String> getters) {
    /** The script with the steps that ask it. */
    public Script after(Script script) {
      Value asked = new Value.Ref(step);
      Script longer = getters.isEmpty() ? script.plus(Step.hold(script.freeId(), asked)) : script;
      for (String getter : getters) {
        longer = longer.plus(new Step(longer.freeId(), getter, List.of(asked)));
        asked = longer.last().ref();
      }
      return longer;
    }
  }
}
