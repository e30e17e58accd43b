package dev.mutate.survivors.diff;

import dev.mutate.model.Source;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.survivors.diff.match.Aligner;
import dev.mutate.survivors.diff.syntax.JavaFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the edits of one source file that make its mutants. Any thread may call it. */
public final class Differ {
  private final Source source;
  private boolean isParsed;
  private @Nullable JavaFile file;

  /** Parses nothing until asked. */
  public Differ(Source source) {
    this.source = source;
  }

  /**
   * The excerpts by mutant id. A mutant has none unless its edit is sure.
   *
   * @param faults any of one class's, before an edit is applied to it
   */
  public synchronized Map<String, Excerpt> excerpts(List<Fault> faults) {
    Map<String, Excerpt> excerpts = new LinkedHashMap<>();
    if (faults.isEmpty() || !faults.get(0).mutant().file().endsWith(".java")) {
      return excerpts;
    }
    if (!isParsed) {
      isParsed = true;
      file = attempt(() -> JavaFile.parse(source.text())).orElse(null);
    }
    if (file != null) {
      collect(file, faults, excerpts);
    }
    return excerpts;
  }

  private static void collect(JavaFile file, List<Fault> faults, Map<String, Excerpt> excerpts) {
    List<Body> bodies =
        faults.stream().flatMap(fault -> fault.sites().stream()).map(Fault.Site::body).toList();
    Aligner aligner = new Aligner(file.names(), bodies);
    Map<Body, Conditions> known = new HashMap<>();
    Function<Spot, Optional<Excerpt>> editor =
        spot -> excerpt(spot, () -> known.computeIfAbsent(spot.body(), Conditions::new));
    for (Fault fault : faults) {
      attempt(() -> Spot.of(file, aligner, fault).flatMap(editor))
          .ifPresent(excerpt -> excerpts.put(fault.mutant().id(), excerpt));
    }
  }

  /**
   * The source may be any text, and need not be the one that was compiled. Generated code can also
   * nest deeper than the parser recurses. Neither is worth a run's verdicts.
   */
  private static <T> Optional<T> attempt(Supplier<Optional<T>> work) {
    try {
      return work.get();
    } catch (RuntimeException | StackOverflowError unreadable) {
      return Optional.empty();
    }
  }

  private static Optional<Excerpt> excerpt(Spot spot, Supplier<Conditions> conditions) {
    return switch (spot.mutant().operator()) {
      case BOUNDARY -> new ConditionEdits(spot).boundary();
      case NEGATE -> new ConditionEdits(spot).negate();
      case RELATIONAL -> new ConditionEdits(spot).relational(conditions.get());
      case FORCE_CONDITION -> new ConditionEdits(spot).force(conditions.get());
      case CONNECTOR -> new ConnectorEdits(spot).swap(conditions.get());
      case MATH, INCREMENT, INVERT_SIGN -> new ArithmeticEdits(spot).swap();
      case LITERAL -> new LiteralEdits(spot).change();
      case RETURN_CONSTANT -> new ResultEdits(spot).returnConstant();
      case EMPTY_BODY -> new BodyEdits(spot).empty();
      case REMOVE_CALL, REMOVE_UNUSED_CALL -> new CallEdits(spot).remove();
      case REMOVE_ASSIGNMENT -> new AssignmentEdits(spot).remove();
      case SWITCH -> new CaseEdits(spot).delete();
    };
  }
}
