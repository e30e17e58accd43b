package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.repeated;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import dev.mutate.mutator.code.Bindings;
import dev.mutate.mutator.code.Body;
import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;

/** The steps of switch statements and expressions. */
record Switches(Bytecode code) {
  Step statement(SwitchStmt source, Exits exits, Step next) {
    return of(source, exits.inSwitch(next), next);
  }

  /** No jump leaves a switch expression but with its result. */
  Step expression(SwitchExpr source, BiFunction<Region, Expression, Step> result) {
    return of(source, Exits.yielding(result), Steps.NEVER);
  }

  private Step of(SwitchNode source, Exits exits, Step next) {
    List<List<SwitchEntry>> groups = Arms.groups(source);
    Step[] bodies = new Step[groups.size()];
    Step following = next;
    for (int i = bodies.length - 1; i >= 0; i--) {
      SwitchEntry entry = last(groups.get(i));
      boolean fallsThrough = entry.getType() == SwitchEntry.Type.STATEMENT_GROUP;
      bodies[i] =
          source instanceof SwitchExpr && entry.getType() == SwitchEntry.Type.EXPRESSION
              ? exits.result(
                  new Region(code, entry), entry.getStatement(0).asExpressionStmt().getExpression())
              : new Statements(code, exits)
                  .all(entry.getStatements(), fallsThrough ? following : next);
      following = bodies[i];
    }
    Region head = new Region(code, (Node) source, source.getSelector());
    Step choice =
        at -> {
          if (!code.isIn(at, Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH)
              || code.isCompilerMade(at)) {
            return Move.NONE;
          }
          return Bindings.selectsCase(code.body().at(at - 1))
              ? byPattern(groups, bodies, at)
              : byKey(source, groups, bodies, next, at);
        };
    return head.value(source.getSelector(), repeated(this::makesKey, choice));
  }

  private boolean makesKey(int at) {
    Body body = code.body();
    return body.calls(at, "ordinal")
        || body.calls(at, "hashCode")
        || body.calls(at, "requireNonNull")
        || code.is(at, Opcodes.IALOAD)
        || Bindings.selectsCase(body.at(at));
  }

  private Move byKey(
      SwitchNode source, List<List<SwitchEntry>> groups, Step[] bodies, Step next, int at) {
    Arms arms = Arms.of(code.body(), at);
    List<Integer> targets = arms.targets();
    List<Claim> claims = new ArrayList<>();
    int taken = 0;
    for (int i = 0; i < bodies.length; i++) {
      // A last case that does nothing may lead straight to where the default does.
      boolean isDefault = Arms.hasDefault(groups.get(i)) || taken == targets.size();
      claims.add(new Claim(bodies[i], isDefault ? arms.otherwise() : targets.get(taken++)));
    }
    if (!Arms.hasDefault(source.getEntries()) && !throwsForNoCase(source, arms.otherwise())) {
      claims.add(new Claim(next, arms.otherwise()));
    }
    return taken == targets.size()
        ? new Move(true, claims, new Anchor(Anchor.Role.SWITCH, (Node) source))
        : Move.NONE;
  }

  private boolean throwsForNoCase(SwitchNode source, int otherwise) {
    return source instanceof SwitchExpr
        || (code.body().at(otherwise) instanceof TypeInsnNode made
            && made.desc.equals("java/lang/MatchException"));
  }

  /** javac merges the cases of one record, so each is looked for behind any key. */
  private Move byPattern(List<List<SwitchEntry>> groups, Step[] bodies, int at) {
    List<Claim> claims = new ArrayList<>();
    for (int i = 0; i < bodies.length; i++) {
      SwitchEntry entry = last(groups.get(i));
      Step body = bodies[i];
      Step guarded =
          entry
              .getGuard()
              .map(guard -> new Region(code, entry, guard).condition(guard, body, Steps.END))
              .orElse(body);
      claims.add(new Claim(new Patterns(code).bindings(guarded), at));
    }
    return Move.all(claims);
  }

  private static SwitchEntry last(List<SwitchEntry> group) {
    return group.get(group.size() - 1);
  }
}
