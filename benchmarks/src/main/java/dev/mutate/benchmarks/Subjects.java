package dev.mutate.benchmarks;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The parameter of a command that measures several subjects. */
final class Subjects {
  private final String usual;

  @Parameters(
      paramLabel = "[SUBJECT...]",
      hideParamSyntax = true,
      // Without a fixed arity, picocli drops the message that lists the subjects.
      arity = "1",
      split = ",",
      completionCandidates = Subject.Names.class,
      description = "Any of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  List<Subject> chosen = List.of();

  /** Takes the names of those that the command measures when it is given none. */
  Subjects(String... usual) {
    this.usual = String.join(",", usual);
  }

  @Spec(Spec.Target.MIXEE)
  void joins(CommandSpec command) {
    command.defaultValueProvider(argument -> argument.isPositional() ? usual : null);
  }
}
