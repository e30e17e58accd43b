package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.Snapshot.MAIN;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to apply one after another. The same seed, kills and sources give the same edits. */
public final class Script {
  /** Shape alone does not tell whether an edit compiles, so a step may try several places. */
  private static final int TRIES = 20;

  private final List<Step> steps = new ArrayList<>();
  private final List<Kill> kills;
  private final Random random;
  private int applied;
  private Snapshot beforeLastEdit = Snapshot.EMPTY;

  /** An edit that was made. They are numbered from 1. */
  public record Applied(int number, Kind kind, String description) {}

  private record Step(Kind kind, Search search) {}

  private interface Search {
    Stream<Change> in(Places places) throws IOException;
  }

  private Script(long seed, List<Kill> kills) {
    this.kills = kills;
    this.random = new Random(seed);
  }

  /** Refactors this many methods, each once. */
  public static Script ofMethods(int count, long seed, List<Kill> kills) {
    Script script = new Script(seed, kills);
    for (int i = 0; i < count; i++) {
      script.add(Kind.CHANGED_METHOD, Script::refactor);
    }
    return script;
  }

  /**
   * An edit that takes kills away is often undone by the next, since a stale survivor is as wrong
   * as a stale kill, and so that the suite stays whole enough for the edits to come.
   *
   * @param otherLibraries jars, of which some are other versions of the project's
   */
  public static Script ofEveryKind(
      long seed, List<Kill> kills, List<Path> otherLibraries, @Nullable Path otherJava) {
    Script script = new Script(seed, kills);
    script.addCodeAndTestEdits();
    script.addShapeEdits();
    script.addInputEdits(otherLibraries);
    if (otherJava != null) {
      script.add(
          Kind.JDK, places -> InputEdits.addOption(places, "--java=" + otherJava.toAbsolutePath()));
    }
    return script;
  }

  public static int lengthOfEveryKind(@Nullable Path otherJava) {
    return ofEveryKind(0, List.of(), List.of(), otherJava).steps.size();
  }

  private void addCodeAndTestEdits() {
    add(Kind.COMMENTS, LayoutEdits::comment);
    add(Kind.CHANGED_METHOD, Script::refactor);
    add(Kind.CHANGED_TEST, TestEdits::weaken);
    add(Kind.NEW_TEST, places -> TestEdits.copyClassFrom(beforeLastEdit, places));
    add(Kind.MOVED_LINES, LayoutEdits::moveAllLines);
    add(Kind.DELETED_TEST, TestEdits::delete).undo(Kind.NEW_TEST);
    add(Kind.DISABLED_TEST, TestEdits::disable);
    add(Kind.REORDERED_METHODS, places -> LayoutEdits.reverseMethods(places, MAIN));
    add(Kind.CHANGED_METHOD, CodeEdits::breakMethod).undo(Kind.CHANGED_METHOD);
    add(Kind.TEST_HELPER, TestEdits::weakenHelper);
    add(Kind.TEST_HELPER, TestEdits::refactorHelper);
    add(Kind.TEST_HELPER, TestEdits::abortInSetUp).undo(Kind.TEST_HELPER);
    add(Kind.REORDERED_METHODS, places -> LayoutEdits.reverseMethods(places, TESTS));
    add(Kind.DISABLED_TEST, TestEdits::disableClass).undo(Kind.NEW_TEST);
  }

  private void addShapeEdits() {
    add(Kind.OVERRIDE, TypeEdits::overrideWithSuperCall);
    add(Kind.OVERRIDE, TypeEdits::overrideWithFault).undo(Kind.OVERRIDE);
    add(Kind.OVERRIDE, TypeEdits::overrideTest);
    add(Kind.SUPERTYPE, TypeEdits::addSuperclass);
    add(Kind.SUPERTYPE, TypeEdits::addTestSuperclass).undo(Kind.SUPERTYPE);
    add(Kind.CONSTANT, CodeEdits::changeNumber);
    add(Kind.CONSTANT, CodeEdits::changeText).undo(Kind.CONSTANT);
    add(Kind.ANNOTATION, CodeEdits::deprecate);
    add(Kind.ANNOTATION, TestEdits::dropArguments);
    add(Kind.STATIC_INITIALIZER, CodeEdits::changeTable).undo(Kind.STATIC_INITIALIZER);
    add(Kind.STATIC_INITIALIZER, CodeEdits::addStaticBlock);
    add(Kind.REORDERED_METHODS, LayoutEdits::reverseAllMethods);
  }

  private void addInputEdits(List<Path> otherLibraries) {
    add(Kind.DATA_FILE, InputEdits::changeData);
    add(Kind.DATA_FILE, InputEdits::deleteData).undo(Kind.DATA_FILE);
    add(Kind.DATA_FILE, InputEdits::createMissingFiles);
    // This comes late, since the class may hold the only place for another edit.
    add(Kind.DELETED_TEST, TestEdits::deleteClass);
    add(Kind.LIBRARY, places -> InputEdits.swapLibraries(places, otherLibraries));
    add(Kind.LIBRARY, InputEdits::rebuildLibrary);
    add(Kind.OPTION, InputEdits::excludeTests);
    add(Kind.OPTION, places -> InputEdits.addOption(places, "--jvm-arg=-Duser.language=tr"));
  }

  private static Stream<Change> refactor(Places places) {
    return CodeEdits.refactor(places, places.methods());
  }

  private Script add(Kind kind, Search search) {
    steps.add(new Step(kind, search));
    return this;
  }

  private void undo(Kind kind) {
    add(kind, places -> Stream.of(new Change("Edit " + applied + " is undone", beforeLastEdit)));
  }

  /**
   * Makes and compiles the next edit. Empty, with the copy as it was, if there is no place for it.
   */
  public Optional<Applied> applyNext(WorkingCopy copy) throws IOException {
    Step step = steps.get(applied);
    Snapshot before = copy.snapshot();
    for (Change change :
        step.search().in(new Places(before, kills, random)).limit(TRIES).toList()) {
      if (copy.build(change.result()).isEmpty()) {
        beforeLastEdit = before;
        return Optional.of(new Applied(++applied, step.kind(), change.description()));
      }
    }
    copy.build(before);
    return Optional.empty();
  }
}
