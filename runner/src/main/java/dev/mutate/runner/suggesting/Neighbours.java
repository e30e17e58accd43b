package dev.mutate.runner.suggesting;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestFilter;
import dev.mutate.model.TestScope;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the new tests that cannot share a JVM with the project's own. */
final class Neighbours {
  private final Workshop shop;
  private final ProjectModule module;
  private final List<String> own;
  private final Duration limit;

  /**
   * Runs nothing yet.
   *
   * @param classes the folder of the new tests
   * @param own the ids of the project's tests that passed in time
   */
  Neighbours(Workshop shop, Path classes, List<String> own) {
    this.own = own;
    // What the project includes could leave out the new tests. The ids stand in for it.
    TestFilter build = shop.module().task().filter();
    TestScope chosen = shop.settings().tests();
    TestFilter excluding =
        new TestFilter(
            build.classes(),
            excludes(chosen.tests(build)),
            excludes(chosen.tags(build)),
            build.engines());
    this.shop = shop.choosing(TestScope.ALL);
    module =
        shop.module()
            .withSuite(
                Stream.concat(Stream.of(classes), shop.module().tests().stream()).toList(),
                shop.module().task().onClassPath(excluding));
    limit = shop.timeForTests().multipliedBy(2);
  }

  private static TestFilter.Choice excludes(TestFilter.Choice choice) {
    return new TestFilter.Choice(List.of(), choice.excludes());
  }

  /** Of the new tests with these ids, those that fail after the project's, or make them fail. */
  List<String> clashing(List<String> added) throws IOException, InterruptedException {
    Rehearsal ownFirst = Rehearsal.inTurn(shop, module, own, added, limit);
    List<String> clashing = new ArrayList<>(added.stream().filter(ownFirst::blames).toList());
    List<String> others = added.stream().filter(id -> !ownFirst.blames(id)).toList();
    Rehearsal ownLast = Rehearsal.inTurn(shop, module, others, own, limit);
    List<String> spoiled =
        own.stream().filter(id -> ownLast.blames(id) && !ownFirst.blames(id)).toList();
    if (!spoiled.isEmpty() && !spoil(List.of(), spoiled)) {
      clashing.addAll(spoilers(others, spoiled));
    }
    if (!ownFirst.isFinished() || !ownLast.isFinished()) {
      shop.progress()
          .note(
              "Warning: the new tests could not all be tried beside the project's, which did not end in time. Run your build with them.");
    }
    return clashing;
  }

  /** Where it takes tests of both halves, all are blamed. */
  private List<String> spoilers(List<String> suspects, List<String> victims)
      throws IOException, InterruptedException {
    if (suspects.isEmpty() || !spoil(suspects, victims)) {
      return List.of();
    }
    List<String> found = new ArrayList<>();
    if (suspects.size() > 1) {
      found.addAll(spoilers(suspects.subList(0, suspects.size() / 2), victims));
      found.addAll(spoilers(suspects.subList(suspects.size() / 2, suspects.size()), victims));
    }
    return found.isEmpty() ? suspects : found;
  }

  private boolean spoil(List<String> suspects, List<String> victims)
      throws IOException, InterruptedException {
    return victims.stream()
        .anyMatch(Rehearsal.inTurn(shop, module, suspects, victims, limit)::blames);
  }
}
