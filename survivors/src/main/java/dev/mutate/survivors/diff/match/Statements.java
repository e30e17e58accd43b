package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.later;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.objectweb.asm.Opcodes;

/** The steps of statements. */
record Statements(Bytecode code, Exits exits) {
  Step all(List<Statement> statements, Step next) {
    Step rest = next;
    for (int i = statements.size() - 1; i >= 0; i--) {
      rest = of(statements.get(i), rest);
    }
    return rest;
  }

  Step of(Statement statement, Step next) {
    return later(() -> made(statement, next));
  }

  private Step made(Statement statement, Step next) {
    Region region = new Region(code, statement);
    if (statement instanceof ExpressionStmt simple) {
      return region.value(simple.getExpression(), next);
    } else if (statement instanceof BlockStmt block) {
      return all(block.getStatements(), next);
    } else if (statement instanceof IfStmt choice) {
      return condition(
          choice,
          choice.getCondition(),
          of(choice.getThenStmt(), next),
          choice.getElseStmt().map(otherwise -> of(otherwise, next)).orElse(next));
    } else if (statement instanceof ReturnStmt exit) {
      return exit.getExpression()
          .map(result -> result(exit, result))
          .orElseGet(() -> exits.beforeReturn(end()));
    } else if (statement instanceof ThrowStmt exit) {
      return region.value(exit.getExpression(), thrown());
    } else if (statement instanceof BreakStmt jump) {
      return exits.jumps().apply("break" + label(jump.getLabel()));
    } else if (statement instanceof ContinueStmt jump) {
      return exits.jumps().apply("continue" + label(jump.getLabel()));
    } else if (statement instanceof YieldStmt result) {
      return exits.result(region, result.getExpression());
    } else if (statement instanceof LabeledStmt labeled) {
      return new Statements(code, exits.with("break " + labeled.getLabel().asString(), next))
          .of(labeled.getStatement(), next);
    } else if (statement instanceof SwitchStmt choice) {
      return new Switches(code).statement(choice, exits, next);
    } else if (statement instanceof TryStmt attempt) {
      return new Attempts(code, exits).of(attempt, next);
    } else if (statement instanceof SynchronizedStmt locked) {
      return new Region(code, locked, locked.getExpression())
          .value(
              locked.getExpression(),
              new Statements(code, exits.closing()).of(locked.getBody(), next));
    } else if (statement instanceof ExplicitConstructorInvocationStmt call) {
      Step rest = new Invocations(region).constructor(call.getArguments(), next);
      return call.getExpression().map(outer -> region.value(outer, rest)).orElse(rest);
    } else if (statement instanceof NodeWithBody) {
      return loop(statement, next);
    }
    // The code of an assertion counts as the compiler's. A local class has its code elsewhere.
    return statement.isUnparsableStmt() ? Steps.NEVER : either(next);
  }

  /** The end of a void method. */
  Step end() {
    return one(at -> code.is(at, Opcodes.RETURN), Steps.END);
  }

  Step thrown() {
    return one(at -> code.is(at, Opcodes.ATHROW), Steps.END);
  }

  /** After a {@code finally} block, some compilers leave the return on that block's line. */
  Step result(Statement statement, Expression result) {
    Region region = new Region(code, statement);
    IntPredicate returns =
        at ->
            code.isIn(at, Opcodes.IRETURN, Opcodes.ARETURN)
                && (exits.leaving() != null || region.holds(at));
    Step exit = one(returns, new Anchor(Anchor.Role.RETURN, statement), Steps.END);
    Step plain = region.value(result, exits.beforeReturn(exit));
    // ECJ pushes a constant only after the block.
    return exits.leaving() != null
            && (result.isNullLiteralExpr() || code.names().mayBeConstant(result))
        ? either(plain, exits.beforeReturn(region.value(result, exit)))
        : plain;
  }

  private Step loop(Statement loop, Step next) {
    if (loop instanceof WhileStmt top) {
      return Steps.loop(again -> condition(top, top.getCondition(), body(top, again, next), next));
    }
    if (loop instanceof DoStmt bottom) {
      return Steps.loop(
          again -> body(bottom, condition(bottom, bottom.getCondition(), again, next), next));
    }
    if (loop instanceof ForEachStmt each) {
      return forEach(each, next);
    }
    ForStmt counted = loop.asForStmt();
    Region head = new Region(code, Nodes.firstLine(loop), Nodes.firstLine(counted.getBody()));
    return head.values(
        counted.getInitialization(),
        Steps.loop(
            again -> {
              Step body = body(counted, head.values(counted.getUpdate(), again), next);
              return counted
                  .getCompare()
                  .map(compare -> head.condition(compare, body, next))
                  .orElse(body);
            }));
  }

  private Step forEach(ForEachStmt loop, Step next) {
    Body body = code.body();
    String name = loop.getVariableDeclarator().getNameAsString();
    Step rounds =
        Steps.loop(
            again -> {
              Step round =
                  optional(
                      code::loadsElement,
                      optional(at -> code.writes(at, name), body(loop, again, next)));
              return optional(at -> body.calls(at, "hasNext"), hasMore(round, next));
            });
    return new Region(code, loop, loop.getIterable())
        .value(
            loop.getIterable(),
            one(at -> body.calls(at, "iterator") || code.is(at, Opcodes.ARRAYLENGTH), rounds));
  }

  private Step hasMore(Step round, Step next) {
    return at -> {
      if (!Code.isCondition(code.body().at(at)) || !code.isCompilerMade(at)) {
        return Move.NONE;
      }
      boolean leaves = code.is(at, Opcodes.IFEQ) || code.is(at, Opcodes.IF_ICMPGE);
      return Move.all(
          List.of(
              new Claim(leaves ? next : round, code.body().target(at)),
              new Claim(leaves ? round : next, at + 1)));
    };
  }

  private <T extends Statement & NodeWithBody<T>> Step body(T loop, Step again, Step next) {
    Exits inner = exits.with("break", next).with("continue", again);
    for (Node around = parent(loop);
        around instanceof LabeledStmt labeled;
        around = parent(around)) {
      inner = inner.with("continue " + labeled.getLabel().asString(), again);
    }
    return new Statements(code, inner).of(loop.getBody(), again);
  }

  private Step condition(Statement statement, Expression condition, Step ifTrue, Step ifFalse) {
    return new Region(code, statement, condition).condition(condition, ifTrue, ifFalse);
  }

  private static String label(Optional<SimpleName> label) {
    return label.map(name -> " " + name.asString()).orElse("");
  }
}
