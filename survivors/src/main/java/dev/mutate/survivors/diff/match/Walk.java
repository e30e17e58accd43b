package dev.mutate.survivors.diff.match;

import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a method's steps fit its bytecode. It lists every claim that the first one leads
 * to, and strikes out those that rest on failed ones. Whatever is left holds, loops included.
 */
final class Walk {
  /** Wrong guesses fail within a few instructions, so real code needs about ten. */
  private static final int MOST_CLAIMS_AN_INSTRUCTION = 300;

  private final Bytecode code;
  private final Map<Claim, Vertex> vertices = new HashMap<>();
  private final Deque<Vertex> open = new ArrayDeque<>();
  private final Deque<Vertex> failed = new ArrayDeque<>();

  private static final class Vertex {
    final Claim claim;
    final List<Vertex> grounds = new ArrayList<>(2);
    final List<Vertex> dependents = new ArrayList<>(2);
    @Nullable Anchor anchor;

    /** How many of its grounds must fail for it to fail. */
    int lives;

    boolean isCollected;

    Vertex(Claim claim) {
      this.claim = claim;
    }
  }

  private Walk(Bytecode code) {
    this.code = code;
  }

  /** By instruction, all that it may be; empty if the source cannot have given this code. */
  static Optional<Map<Integer, List<Anchor>>> anchors(Bytecode code, Step start) {
    return new Walk(code).from(start);
  }

  private Optional<Map<Integer, List<Anchor>>> from(Step start) {
    Vertex first = vertex(new Claim(start, 0));
    while (!open.isEmpty()) {
      if (vertices.size() > MOST_CLAIMS_AN_INSTRUCTION * (code.body().size() + 10)) {
        return Optional.empty();
      }
      expand(open.removeLast());
    }
    while (!failed.isEmpty()) {
      for (Vertex dependent : failed.removeLast().dependents) {
        if (--dependent.lives == 0) {
          failed.add(dependent);
        }
      }
    }
    return first.lives > 0 ? Optional.of(collect(first)) : Optional.empty();
  }

  private Vertex vertex(Claim claim) {
    Claim key = new Claim(claim.step(), code.pastPlumbing(claim.at()));
    Vertex vertex = vertices.get(key);
    if (vertex == null) {
      vertex = new Vertex(key);
      vertices.put(key, vertex);
      open.add(vertex);
    }
    return vertex;
  }

  private void expand(Vertex vertex) {
    Step step = vertex.claim.step();
    int at = vertex.claim.at();
    List<Integer> beyond = code.pastImplied(at);
    if (beyond.isEmpty()) {
      rest(vertex, step.at(at));
      return;
    }
    // The source may show this instruction, or the compiler may have added it.
    Vertex shown = new Vertex(vertex.claim);
    rest(shown, step.at(at));
    link(vertex, shown);
    beyond.forEach(next -> link(vertex, vertex(new Claim(step, next))));
    vertex.lives = vertex.grounds.size();
  }

  private void rest(Vertex vertex, Move move) {
    vertex.anchor = move.anchor();
    vertex.lives = move.needsAll() ? 1 : move.claims().size();
    for (Claim claim : move.claims()) {
      link(vertex, vertex(claim));
    }
    if (vertex.lives == 0) {
      failed.add(vertex);
    }
  }

  private static void link(Vertex vertex, Vertex ground) {
    vertex.grounds.add(ground);
    ground.dependents.add(vertex);
  }

  private Map<Integer, List<Anchor>> collect(Vertex first) {
    Map<Integer, List<Anchor>> anchors = new HashMap<>();
    open.add(first);
    while (!open.isEmpty()) {
      Vertex vertex = open.removeLast();
      if (vertex.lives > 0 && !vertex.isCollected) {
        vertex.isCollected = true;
        open.addAll(vertex.grounds);
        if (vertex.anchor != null) {
          anchors.computeIfAbsent(vertex.claim.at(), at -> new ArrayList<>()).add(vertex.anchor);
        }
      }
    }
    return anchors;
  }
}
