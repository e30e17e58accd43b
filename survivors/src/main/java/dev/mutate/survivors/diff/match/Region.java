package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.later;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import dev.mutate.mutator.code.Body;
import dev.mutate.survivors.diff.syntax.Names;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.List;
import java.util.function.IntPredicate;

/** The lines of a statement or its head. Its instructions must be on them, or it has moved. */
record Region(Bytecode code, int firstLine, int lastLine) {
  Region(Bytecode code, Node first, Node last) {
    this(code, Nodes.firstLine(first), Nodes.lastLine(last));
  }

  Region(Bytecode code, Node node) {
    this(code, node, node);
  }

  Body body() {
    return code.body();
  }

  Names names() {
    return code.names();
  }

  boolean holds(int at) {
    int line = code.body().line(at);
    return line == 0 || (line >= firstLine && line <= lastLine);
  }

  /** An instruction that an operator may change. */
  Step expect(IntPredicate fits, Anchor.Role role, Node node, Step next) {
    return one(at -> fits.test(at) && holds(at), new Anchor(role, node), next);
  }

  Step value(Expression expression, Step next) {
    return later(() -> new Values(this).of(bare(expression), next));
  }

  Step values(List<Expression> expressions, Step next) {
    Step rest = next;
    for (int i = expressions.size() - 1; i >= 0; i--) {
      rest = value(expressions.get(i), rest);
    }
    return rest;
  }

  /** What stands before a dot: a value, or a class, which takes no code. */
  Step qualifier(Expression scope, Step next) {
    return names().mayBeType(scope) ? either(next, value(scope, next)) : value(scope, next);
  }

  Step condition(Expression condition, Step ifTrue, Step ifFalse) {
    return later(() -> new Branches(this).of(bare(condition), ifTrue, ifFalse));
  }
}
