package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.mutator.operators.Literal;
import dev.mutate.survivors.diff.match.Arms;
import dev.mutate.survivors.diff.syntax.JavaFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code switch}. A label goes, and with it the statements that nothing else leads to. */
record CaseEdits(Spot spot) {
  Optional<Excerpt> delete() {
    SwitchNode source = (SwitchNode) spot.node();
    Arms arms = Arms.of(spot.body(), spot.at());
    int place = Integer.parseInt(spot.change().variant());
    int key = arms.arms().stream().map(Arms.Arm::key).distinct().toList().get(place);
    List<Arms.Arm> ofKey = arms.arms().stream().filter(arm -> arm.key() == key).toList();
    int target = ofKey.get(0).target();
    int rank = arms.targets().indexOf(target);
    if (ofKey.size() > 1 || rank < 0) {
      return Optional.empty();
    }
    List<SwitchEntry> group =
        Arms.groups(source).stream().filter(each -> !Arms.hasDefault(each)).toList().get(rank);
    return label(group, key)
        .flatMap(
            label ->
                delete(label, group, target)
                    .map(
                        patch ->
                            new Excerpt(
                                patch.toEdit(), "case " + spot.file().plain(label), List.of())));
  }

  /** The label that surely is the mutant's, or else the only one that may be. */
  private Optional<Expression> label(List<SwitchEntry> group, int key) {
    List<Expression> sure = new ArrayList<>();
    List<Expression> possible = new ArrayList<>();
    String description = spot.mutant().description();
    String described = description.substring("case ".length(), description.lastIndexOf(" sent to"));
    for (SwitchEntry entry : group) {
      for (Expression label : entry.getLabels()) {
        Optional<Boolean> fits = fits(label, key, described);
        if (fits.orElse(true)) {
          (fits.isPresent() ? sure : possible).add(label);
        }
      }
    }
    List<Expression> found = sure.isEmpty() ? possible : sure;
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** Empty for another file's constant, and for an enum whose keys are unknown. */
  private Optional<Boolean> fits(Expression label, int key, String described) {
    if (Character.isJavaIdentifierStart(described.charAt(0))) {
      return Optional.of(
          label instanceof NodeWithSimpleName<?> name && name.getNameAsString().equals(described));
    }
    if (spot.body().calls(spot.at() - 1, "ordinal")
        || spot.body().calls(spot.at() - 2, "ordinal")) {
      return Optional.empty();
    }
    return spot.file()
        .names()
        .value(label)
        .map(
            value ->
                value instanceof String text
                    ? Literal.quoted(text).equals(described)
                    : value.equals(key));
  }

  private Optional<Patch> delete(Expression label, List<SwitchEntry> group, int target) {
    SwitchEntry entry = (SwitchEntry) parent(label);
    if (entry.getLabels().size() > 1) {
      return Optional.of(new Slots(spot).delete(label, entry.getLabels()));
    }
    JavaFile file = spot.file();
    boolean isOldStyle = entry.getType() == SwitchEntry.Type.STATEMENT_GROUP;
    if (isOldStyle && (group.size() > 1 || isFallenInto(target))) {
      return Optional.of(spot.patch().replace(file.start(entry), file.tokenAfter(label) + 1, ""));
    }
    return (!isOldStyle || followsJump(entry)) && isNeedless(entry)
        ? Optional.of(spot.patch().replace(entry, ""))
        : Optional.empty();
  }

  private boolean isFallenInto(int target) {
    Body body = spot.body();
    return !Code.endsFlow(body.at(target - 1)) && !body.calls(target - 2, "equals");
  }

  private static boolean followsJump(SwitchEntry entry) {
    SwitchEntry previous = null;
    for (SwitchEntry each : ((SwitchNode) parent(entry)).getEntries()) {
      if (same(each, entry)) {
        break;
      }
      previous = each;
    }
    return previous == null || neverCompletes(previous.getStatements());
  }

  private static boolean neverCompletes(List<Statement> statements) {
    Statement last = last(statements);
    if (last instanceof IfStmt choice) {
      return neverCompletes(List.of(choice.getThenStmt()))
          && neverCompletes(choice.getElseStmt().stream().toList());
    }
    if (last instanceof TryStmt attempt) {
      return neverCompletes(List.of(attempt.getTryBlock()))
          && attempt.getCatchClauses().stream()
              .allMatch(clause -> neverCompletes(List.of(clause.getBody())));
    }
    return last != null && (leavesMethod(last) || isJump(last));
  }

  /** Whether the rest compiles without these statements: what they declare, throw or lead to. */
  private static boolean isNeedless(SwitchEntry entry) {
    List<SwitchEntry> entries = ((SwitchNode) parent(entry)).getEntries();
    boolean sharesLocal =
        entry.getStatements().stream()
            .filter(each -> !same(entries.get(entries.size() - 1), entry))
            .flatMap(each -> each.toExpressionStmt().stream())
            .flatMap(each -> each.getExpression().toVariableDeclarationExpr().stream())
            .flatMap(declaration -> declaration.getVariables().stream())
            .anyMatch(variable -> isUsedElsewhere(variable, entry));
    boolean mayThrow =
        entry
            .findFirst(
                Node.class, each -> each instanceof NodeWithArguments || each instanceof ThrowStmt)
            .isPresent();
    boolean leavesOuter =
        entry
            .findFirst(
                Statement.class,
                each -> each instanceof BreakStmt jump && jump.getLabel().isPresent())
            .isPresent();
    boolean endsLoopRound = entry.findFirst(ContinueStmt.class).isPresent() && isInDoLoop(entry);
    boolean stillCompletes =
        (parent(entry) instanceof SwitchStmt && !Arms.hasDefault(entries))
            || entries.stream().anyMatch(other -> !same(other, entry) && completes(other, entries));
    return !sharesLocal
        && !(mayThrow && Slots.mayFeedCatch(entry))
        && !leavesOuter
        && !endsLoopRound
        && (stillCompletes || onlyLeavesMethod(entry));
  }

  private static boolean isUsedElsewhere(VariableDeclarator variable, SwitchEntry entry) {
    return parent(entry).findAll(NameExpr.class).stream()
        .anyMatch(use -> use.getName().equals(variable.getName()) && !entry.isAncestorOf(use));
  }

  private static boolean isInDoLoop(Node node) {
    return node.getParentNode()
        .filter(around -> around instanceof DoStmt || isInDoLoop(around))
        .isPresent();
  }

  /** Whether an entry surely leads to what follows the switch. */
  private static boolean completes(SwitchEntry entry, List<SwitchEntry> entries) {
    Statement last = last(entry.getStatements());
    boolean runsOut =
        entry.getType() != SwitchEntry.Type.STATEMENT_GROUP
            || same(entries.get(entries.size() - 1), entry);
    return last instanceof YieldStmt
        || (last instanceof BreakStmt jump && jump.getLabel().isEmpty())
        || (runsOut
            && (last == null
                || last.isExpressionStmt()
                || (last instanceof IfStmt choice && choice.getElseStmt().isEmpty())));
  }

  private static boolean onlyLeavesMethod(SwitchEntry entry) {
    return neverCompletes(entry.getStatements())
        && entry
            .findFirst(Statement.class, each -> each.isBreakStmt() || each.isYieldStmt())
            .isEmpty();
  }

  private static @Nullable Statement last(List<Statement> statements) {
    Statement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    return last instanceof BlockStmt block ? last(block.getStatements()) : last;
  }

  private static boolean leavesMethod(Statement statement) {
    return statement.isReturnStmt() || statement.isThrowStmt();
  }

  private static boolean isJump(Statement statement) {
    return statement.isBreakStmt() || statement.isContinueStmt() || statement.isYieldStmt();
  }
}
