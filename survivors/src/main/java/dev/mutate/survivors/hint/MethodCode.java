package dev.mutate.survivors.hint;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.Expressions;
import dev.mutate.mutator.code.Operands;
import dev.mutate.mutator.operators.Comparisons;
import dev.mutate.mutator.operators.IntTypes;
import dev.mutate.survivors.diff.Excerpt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One method, with its mutants and the words for its parts: the source's where a diff has them. */
final class MethodCode {
  private final Routine routine;
  private final Body body;
  private final FlowGraph graph;
  private final Expressions expressions;
  private final Operands operands;
  private final IntTypes types;
  private final Comparisons comparisons;
  private final Map<Integer, List<Placed>> mutants;
  private final Function<Mutant, Optional<Excerpt>> excerpts;

  MethodCode(
      Routine routine,
      Body body,
      List<Placed> mutants,
      Function<Mutant, Optional<Excerpt>> excerpts) {
    this.routine = routine;
    this.body = body;
    this.mutants =
        mutants.stream()
            .collect(Collectors.groupingBy(Placed::at, TreeMap::new, Collectors.toList()));
    this.excerpts = excerpts;
    graph = new FlowGraph(body);
    expressions = new Expressions(body);
    operands = new Operands(body);
    types = new IntTypes(body, operands);
    comparisons = new Comparisons(body, new Conditions(body));
  }

  Routine routine() {
    return routine;
  }

  Body body() {
    return body;
  }

  FlowGraph graph() {
    return graph;
  }

  Expressions expressions() {
    return expressions;
  }

  Operands operands() {
    return operands;
  }

  IntTypes types() {
    return types;
  }

  Comparisons comparisons() {
    return comparisons;
  }

  Stream<Placed> mutants() {
    return mutants.values().stream().flatMap(List::stream);
  }

  Stream<Placed> mutantsAt(int at) {
    return mutants.getOrDefault(at, List.of()).stream();
  }

  Optional<Excerpt> excerpt(Placed placed) {
    return excerpts.apply(placed.mutant()).filter(excerpt -> !excerpt.code().isBlank());
  }

  /** The call or the operation that an instruction is. */
  String text(int at) {
    return Words.code(
        mutantsAt(at)
            .filter(each -> each.mutant().operator() != Operator.EMPTY_BODY)
            .flatMap(each -> excerpt(each).stream())
            .map(Excerpt::code)
            .findFirst()
            .orElseGet(() -> expressions.of(at)));
  }

  /** What one instruction makes for another, which may tell that a 0 or a 1 is a boolean. */
  String value(int maker, int user) {
    String text = expressions.of(maker);
    boolean isFlag = types.wantsBoolean(new Operands.Use(user, operands.use(maker).operand()));
    return Words.code(isFlag ? Map.of("0", "false", "1", "true").getOrDefault(text, text) : text);
  }

  /** The two operands of an instruction. */
  List<String> sides(int at, Optional<Excerpt> excerpt) {
    return excerpt
        .map(Excerpt::operands)
        .filter(both -> both.size() == 2)
        .map(both -> both.stream().map(Words::code).toList())
        .orElseGet(
            () -> List.of(operand(at, 1, "the left side"), operand(at, 0, "the right side")));
  }

  /**
   * One operand.
   *
   * @param below 0 for the last
   */
  String operand(int at, int below, String otherwise) {
    return expressions.operand(at, below).map(Words::code).orElse(otherwise);
  }

  /** With a space before it; empty if the class has no line numbers. */
  String atLine(int at) {
    return body.shownLine(at) > 0 ? " at line " + body.shownLine(at) : "";
  }

  /** What the mutants that one test is likely to kill have in common. */
  String cause(Object part) {
    return cause(routine, part);
  }

  static String cause(Routine method, Object part) {
    return Hash.hex(
        Hash.inOrder(
            Stream.of(method.owner().name, method.method().name, method.method().desc, part)));
  }

  /** The same, across the methods of the class. */
  String classCause() {
    return Hash.hex(Hash.inOrder(Stream.of(routine.owner().name)));
  }

  /** The same, for all that happens in the block of an instruction. */
  String blockCause(int at) {
    return cause(graph.block(at));
  }
}
