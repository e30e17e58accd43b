package dev.mutate.runner;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdks;
import dev.mutate.runner.setup.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The mutants of all modules. Each belongs to one module, but any suite that sees it may kill it.
 */
final class Inventory implements AutoCloseable {
  private final Scope scope;
  private final List<Survey> surveys = new ArrayList<>();
  private final List<Stock> stocks = new ArrayList<>();

  /** One module's own classes. */
  private record Stock(ProjectModule module, Subject subject, List<Mutant> mutants) {}

  /** What one suite is to judge. */
  record Brief(Subject subject, List<Mutant> mutants) {}

  Inventory(Scope scope) {
    this.scope = scope;
  }

  /** Finds the mutants, and refuses a scope that has none. Their flags follow in the background. */
  List<Mutant> take(List<ProjectModule> modules, Jdks jdks, Progress progress)
      throws InterruptedException {
    Set<String> seen = new HashSet<>();
    List<Mutant> all = new ArrayList<>();
    for (ProjectModule module : modules) {
      CompiledClasses classes =
          CompiledClasses.toMutate(module.classes(), jdks.of(module).release());
      // Their mutants would have the ids of the earlier class's.
      Set<String> twins = new TreeSet<>();
      for (String name : classes.names()) {
        String className = name.replace('/', '.');
        if (!seen.add(className) && scope.hasClass(className) && !name.endsWith("-info")) {
          twins.add(className);
        }
      }
      if (!twins.isEmpty()) {
        progress.note(
            "Not mutated in %s, since an earlier module has a class of the same name: %s"
                .formatted(module.name(), String.join(", ", twins)));
      }
      Subject subject = new Subject(classes, module.sources(), scope.without(twins));
      Survey survey = new Survey(subject, progress);
      surveys.add(survey);
      stocks.add(new Stock(module, subject, survey.mutants()));
      all.addAll(survey.mutants());
    }
    EmptyScope.check(scope, stocks.stream().map(Stock::subject).toList(), all);
    return all;
  }

  /** A module's own mutants, and the open ones of the modules that it depends on. */
  Brief brief(ProjectModule module, Predicate<Mutant> isOpen) {
    List<Stock> visible = visibleTo(module);
    if (visible.size() == 1) {
      return new Brief(visible.get(0).subject(), visible.get(0).mutants());
    }
    Set<String> hidden = new HashSet<>();
    List<Mutant> mutants = new ArrayList<>();
    for (Stock stock : visible) {
      stock.mutants().stream()
          .filter(mutant -> !hidden.contains(mutant.className()))
          .filter(mutant -> stock.module().equals(module) || isOpen.test(mutant))
          .forEach(mutants::add);
      hidden.addAll(stock.subject().classNames());
    }
    return new Brief(
        new Subject(
            CompiledClasses.joined(visible.stream().map(each -> each.subject().classes()).toList()),
            visible.stream().flatMap(each -> each.module().sources().stream()).distinct().toList(),
            scope.withOnly(mutants.stream().map(Mutant::id).toList())),
        mutants);
  }

  /** In the order of its class path, and so with its own first. */
  private List<Stock> visibleTo(ProjectModule module) {
    Stream<Stock> others =
        module.siblings().classes().stream()
            .flatMap(
                root -> stocks.stream().filter(each -> each.module().classes().contains(root)));
    return Stream.concat(stocks.stream().filter(each -> each.module().equals(module)), others)
        .distinct()
        .toList();
  }

  /** The result with its equivalence flags. */
  Result flagged(Result result) {
    Map<String, Equivalence> flags = new HashMap<>();
    surveys.forEach(survey -> flags.putAll(survey.flags()));
    return result.withEach(
        judged ->
            Optional.ofNullable(flags.get(judged.mutant().id()))
                .map(judged::withFlag)
                .orElse(judged));
  }

  @Override
  public void close() {
    surveys.forEach(Survey::close);
  }
}
