package dev.mutate.search.running;

import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Script;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One copy of the project's classes, with its static state. */
public final class World {
  /** A test that needs more is no short one. A mutant gets more, since it may only be slower. */
  private static final long STEPS = 200_000;

  private static final long STEPS_OF_A_MUTANT = 2 * STEPS;

  private final Stage stage;
  private final Classes classes;
  private final Getters getters;
  private @Nullable StaticSettings settings;

  public World(Stage stage) {
    this.stage = stage;
    classes = stage.newClasses();
    getters = new Getters(classes);
  }

  /**
   * Runs a script that is not empty, and puts back the settings that it changed.
   *
   * @param mutant its probe, or {@link Gauges#ORIGINAL}
   * @param looks whether to ask the objects for their state afterwards
   */
  public Execution run(Script script, int mutant, boolean looks) {
    boolean isOriginal = mutant == Gauges.ORIGINAL;
    if (isOriginal) {
      stage.readings().clear();
    }
    Gauges.start(stage.readings(), mutant, isOriginal ? STEPS : STEPS_OF_A_MUTANT);
    Thread.currentThread().setContextClassLoader(classes.loader());
    if (settings == null) {
      settings = new StaticSettings(stage, classes);
    }
    Interpreter interpreter = new Interpreter(stage, classes);
    List<Outcome> outcomes = interpreter.run(script);
    boolean isWhole = !outcomes.get(outcomes.size() - 1).isAbrupt();
    return new Execution(
        outcomes,
        looks && isWhole ? interpreter.look(getters) : Map.of(),
        interpreter.classes(),
        settings.restore());
  }
}
