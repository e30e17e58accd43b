package dev.mutate.survivors.hint;

import static java.util.Objects.requireNonNull;

import dev.mutate.equivalence.flow.FlowGraph;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The shortest way to an instruction that no test reaches, from the last place where tests come.
 *
 * @param blocks from that place, or else from the method's start, to the instruction's block
 */
record Approach(Evidence evidence, List<Integer> blocks, int target) {
  private static final int MOST_NEEDS = 3;

  static Approach to(Evidence evidence, int target) {
    FlowGraph graph = evidence.code().graph();
    int last = graph.block(target);
    Map<Integer, Integer> next = new HashMap<>(Map.of(last, last));
    Deque<Integer> left = new ArrayDeque<>(List.of(last));
    int first = last;
    while (!left.isEmpty()) {
      first = left.remove();
      if (first == 0
          || !evidence.reaching(first, first == last ? target : graph.end(first)).isEmpty()) {
        break;
      }
      for (int before : graph.predecessors(first)) {
        if (next.putIfAbsent(before, first) == null) {
          left.add(before);
        }
      }
    }
    List<Integer> blocks = new ArrayList<>(List.of(first));
    while (first != last) {
      first = requireNonNull(next.get(first));
      blocks.add(first);
    }
    return new Approach(evidence, blocks, target);
  }

  /**
   * In {@code a || b}, a wrong {@code a} shows only where {@code b} is false. Says so, after a
   * space.
   */
  static String unmasking(MethodCode code, int jump) {
    Body body = code.body();
    int next = code.graph().end(jump + 1) - 1;
    if (!Code.isCondition(body.at(next)) || code.mutantsAt(next).findAny().isEmpty()) {
      return "";
    }
    int shortcut = body.pastGotos(body.target(jump));
    List<Integer> others =
        Stream.of(next + 1, body.target(next))
            .filter(way -> body.pastGotos(way) != shortcut)
            .toList();
    Comparison comparison = Comparison.at(code, next);
    return others.size() == 1
        ? " The next condition can hide the change, unless "
            + comparison.is(comparison.toward(next, others.get(0)))
            + "."
        : "";
  }

  private MethodCode code() {
    return evidence.code();
  }

  /** The end of the part of the first block that lies on the way. */
  private int end() {
    return blocks.size() == 1 ? target : code().graph().end(blocks.get(0));
  }

  /** Those that come nearest; without a look at them, those that run the method. */
  Witnesses witnesses(BitSet entering) {
    BitSet nearest = evidence.reaching(blocks.get(0), end());
    return turnsAway() && !evidence.reaching(end() - 1).isEmpty()
        ? evidence.visitors(end() - 1)
        : evidence.witnesses(nearest.isEmpty() ? entering : nearest);
  }

  /** The first block that no test comes to, or comes through. */
  String cause() {
    return code().blockCause(blocks.get(Math.min(1, blocks.size() - 1)));
  }

  /** Whether tests come to the branch that ends the first block, and never take this way. */
  private boolean turnsAway() {
    int last = end() - 1;
    return blocks.size() > 1
        && caught(0).isEmpty()
        && code().body().opcode(last) != Opcodes.GOTO
        && !Code.targets(code().body().at(last)).isEmpty()
        && !(evidence.isWhole() && evidence.at(last).isEmpty());
  }

  /**
   * What keeps the tests away, as a sentence. Only a branch that has a mutant is in the recording.
   */
  String barrier(Witnesses nearest) {
    int last = end() - 1;
    String lack =
        caught(0)
            .map(type -> "the `try` block" + code().atLine(blocks.get(0)) + " never throws" + type)
            .orElseGet(() -> thrower() + " always throws first");
    if (turnsAway() && Code.isCondition(code().body().at(last))) {
      Comparison comparison = Comparison.at(code(), last);
      lack = comparison.never(comparison.toward(last, blocks.get(1)), evidence.at(last));
    } else if (turnsAway()) {
      lack = "the switch never takes the case" + code().atLine(blocks.get(1));
    }
    String tests =
        nearest.text()
            + ", "
            + lack
            + "."
            + (turnsAway() && code().mutantsAt(last).findAny().isPresent()
                ? ""
                : evidence.caveat());
    return turnsAway()
        ? "Tests come as far as the branch" + code().atLine(last) + ". There, in " + tests
        : "In " + tests;
  }

  /** The last call that tests are seen to make on the way. */
  private String thrower() {
    return IntStream.range(blocks.get(0), end())
        .filter(at -> code().body().at(at) instanceof MethodInsnNode && !evidence.at(at).isEmpty())
        .mapToObj(at -> code().text(at) + code().atLine(at))
        .reduce((earlier, later) -> later)
        .orElse("the code" + code().atLine(blocks.get(0)));
  }

  /** If a step goes to a handler, the exception's name after a space, or nothing for any. */
  private Optional<String> caught(int step) {
    return code().graph().catches(blocks.get(step)).stream()
        .filter(each -> step + 1 < blocks.size() && each.handler() == blocks.get(step + 1))
        .map(each -> each.type() == null ? "" : " " + Words.code(Words.type(each.type())))
        .findFirst();
  }

  /** What must hold for a test to get there, from the start of the way. */
  List<String> needs(boolean isEntered) {
    Stream<String> passing =
        isEntered && !turnsAway() && caught(0).isEmpty()
            ? Stream.of(thrower() + " does not throw")
            : Stream.empty();
    return Stream.concat(
            passing,
            IntStream.range(0, blocks.size() - 1).mapToObj(this::need).flatMap(Optional::stream))
        .limit(MOST_NEEDS)
        .toList();
  }

  private Optional<String> need(int step) {
    int last = code().graph().end(blocks.get(step)) - 1;
    int way = blocks.get(step + 1);
    AbstractInsnNode branch = code().body().at(last);
    if (caught(step).isPresent()) {
      return caught(step).map(type -> "the `try` block throws" + type);
    }
    if (Code.usesAssertionFlag(code().body().at(last - 1))
        || !Paths.canAvoid(code().graph(), blocks.get(step), code().graph().block(target))) {
      return Optional.empty();
    }
    if (Code.isCondition(branch)) {
      Comparison comparison = Comparison.at(code(), last);
      // A condition that has no mutant is the compiler's, as in a for-each loop.
      return Optional.of(comparison.is(comparison.toward(last, way)))
          .filter(text -> step == 0 || code().mutantsAt(last).findAny().isPresent());
    }
    return Code.targets(branch).size() > 1
        ? Optional.of("the switch takes the case" + code().atLine(way))
        : Optional.empty();
  }
}
