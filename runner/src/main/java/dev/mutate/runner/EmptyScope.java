package dev.mutate.runner;

import dev.mutate.model.Glob;
import dev.mutate.model.Mutant;
import dev.mutate.model.NothingToJudgeException;
import dev.mutate.model.Scope;
import dev.mutate.runner.setup.Subject;
import java.util.List;

/** Says why there is nothing to mutate. */
final class EmptyScope {
  private EmptyScope() {}

  /**
   * A pattern that matches no class is a slip even beside others that do: part would go unchecked.
   */
  static void check(Scope scope, List<Subject> subjects, List<Mutant> mutants) {
    List<String> classes =
        subjects.stream().flatMap(subject -> subject.classNames().stream()).toList();
    if (classes.isEmpty()) {
      throw new NothingToJudgeException(
          "There are no class files to mutate. Compile the code, and point --classes at the jar or folder that holds it.");
    }
    for (Glob glob : scope.includes()) {
      if (classes.stream().noneMatch(glob::matchesClass)) {
        throw new NothingToJudgeException(
            "No class matches --include '"
                + glob
                + "'. A pattern matches full names, such as "
                + classes.get(0)
                + ", and * stands for any text.");
      }
    }
    for (String id : scope.only()) {
      if (mutants.stream().noneMatch(mutant -> mutant.id().startsWith(id))) {
        throw new NothingToJudgeException(
            "No mutant in the chosen code matches --only '"
                + id
                + "'. `mutate list` shows their ids.");
      }
    }
    if (mutants.isEmpty()) {
      throw new NothingToJudgeException(
          "There are no mutants in the chosen code. Widen --include, --exclude or --operators; `mutate list` shows what they choose.");
    }
  }
}
