package dev.mutate.mutator.ignore;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Operator;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.operators.Change;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.LineNumberNode;

/** What is ignored in one class. Where rules overlap, the user's word comes before logging. */
public final class IgnoredCode {
  private final Optional<Ignore> wholeClass;
  private final Annotated annotated;
  private final List<Span> spans;
  private final ClassCalls calls;

  IgnoredCode(
      Optional<Ignore> wholeClass, Annotated annotated, List<Span> spans, ClassCalls calls) {
    this.wholeClass = wholeClass;
    this.annotated = annotated;
    this.spans = spans;
    this.calls = calls;
  }

  /** Why a change is ignored, if it is. */
  public Optional<Ignore> of(Body body, Change change) {
    if (wholeClass.isPresent()) {
      return wholeClass;
    }
    return change.operator() == Operator.EMPTY_BODY
        ? ofWholeBody(body, change)
        : ofInstruction(body, change);
  }

  private Optional<Ignore> ofInstruction(Body body, Change change) {
    int at = change.at();
    return annotated
        .at(body, at)
        .or(() -> spansOver(body, change).stream().findFirst().map(Span::ignore))
        .or(() -> calls.in(body).at(at))
        // A connector beside a guard also decides when the other operand counts.
        .or(
            () ->
                calls.in(body).guardAt(at).filter(any -> change.operator() != Operator.CONNECTOR));
  }

  /** Such a change sits on the first statement, which must not speak for the others. */
  private Optional<Ignore> ofWholeBody(Body body, Change change) {
    return annotated
        .whole(body)
        .or(
            () ->
                spansOver(body, change).stream()
                    .filter(span -> span.namesOperators() || coversAll(body, change))
                    .findFirst()
                    .map(Span::ignore))
        .or(() -> calls.in(body).whole());
  }

  private boolean coversAll(Body body, Change change) {
    return IntStream.range(0, body.size())
        .filter(at -> body.opcode(at) != Opcodes.RETURN && !body.isInlined(at))
        .allMatch(
            at ->
                spans.stream()
                    .anyMatch(span -> span.covers(body.shownLine(at), change.operator())));
  }

  private List<Span> spansOver(Body body, Change change) {
    if (!spans.isEmpty() && body.line(body.size() - 1) == 0) {
      requireNoComments(body);
    }
    return spans.stream()
        .filter(span -> span.covers(body.shownLine(change.at()), change.operator()))
        .toList();
  }

  /** Some compilers leave the lines out of methods of their own, in a class that has them. */
  private void requireNoComments(Body body) {
    if (spans.stream().anyMatch(span -> span.ignore().rule() == IgnoreRule.COMMENT)
        && body.owner().methods.stream()
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .noneMatch(LineNumberNode.class::isInstance)) {
      throw new BadInputException(
          body.owner().name.replace('/', '.')
              + " has no line numbers, so the mutate-ignore comments in its source cannot apply."
              + " Compile it with -g, or give --no-ignore comment.");
    }
  }
}
