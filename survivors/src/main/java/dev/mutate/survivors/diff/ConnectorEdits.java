package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.outer;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;
import static dev.mutate.survivors.diff.syntax.Nodes.user;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.mutate.mutator.code.Conditions;
import dev.mutate.mutator.code.Connection;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code connector}. */
record ConnectorEdits(Spot spot) {
  /** One of a row of operands that the same connector joins, once each {@code !} is moved in. */
  private record Operand(Expression expression, boolean isNegated) {}

  Optional<Excerpt> swap(Conditions conditions) {
    Connection connection = conditions.connectionAfter(spot.at()).orElseThrow();
    Node first = spot.alignment().anchor(connection.first()).map(Anchor::node).orElse(null);
    Node last = spot.alignment().anchor(connection.last()).map(Anchor::node).orElse(null);
    BinaryExpr connector = connectorAfter((Expression) spot.node());
    if (connector == null || first == null || last == null) {
      return Optional.empty();
    }
    if (same(edge(connector, true), first) && same(edge(connector, false), last)) {
      return spot.excerpt(spot.patch().swap(connector, other(connector.getOperator())), connector);
    }
    return regroup(connector, first, last);
  }

  /** Null where the mutant joins the conditions of two statements. */
  private static @Nullable BinaryExpr connectorAfter(Expression condition) {
    Expression left = outer(condition);
    while (parent(left) instanceof Expression around) {
      if (around instanceof BinaryExpr binary
          && Nodes.isConnector(binary)
          && same(binary.getLeft(), left)) {
        return binary;
      }
      if (!same(edge(around, false), condition)) {
        return null;
      }
      left = outer(around);
    }
    return null;
  }

  /** The first or the last simple condition in a compound one. */
  private static Expression edge(Expression condition, boolean isFirst) {
    Expression inner = bare(condition);
    Expression negated = Nodes.negated(inner);
    if (negated != null) {
      return edge(negated, isFirst);
    }
    if (inner instanceof BinaryExpr binary && Nodes.isConnector(binary)) {
      return edge(isFirst ? binary.getLeft() : binary.getRight(), isFirst);
    }
    return inner instanceof ConditionalExpr choice
        ? edge(isFirst ? choice.getCondition() : choice.getElseExpr(), isFirst)
        : inner;
  }

  /** {@code a && (b && c)} and {@code a && !(b || c)} are mutated as if grouped to the left. */
  private Optional<Excerpt> regroup(BinaryExpr connector, Node first, Node last) {
    BinaryExpr whole = wholeRow(connector);
    Operator operator = whole.getOperator();
    List<Operand> row = new ArrayList<>();
    flatten(whole, operator, false, row);
    int from = find(row, first, true);
    int middle = find(row, spot.node(), false) + 1;
    int to = find(row, last, false) + 1;
    if (from < 0 || from >= middle || middle >= to) {
      return Optional.empty();
    }
    String left = text(row.subList(from, middle), operator);
    String right = text(row.subList(middle, to), operator);
    String sign = " " + operator.asString() + " ";
    String swapped =
        "(%s %s %s)"
            .formatted(
                middle - from > 1 ? "(" + left + ")" : left,
                other(operator).asString(),
                to - middle > 1 ? "(" + right + ")" : right);
    String edited =
        Stream.of(
                text(row.subList(0, from), operator),
                swapped,
                text(row.subList(to, row.size()), operator))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(sign));
    return spot.excerpt(spot.patch().replace(whole, edited), connector);
  }

  private static BinaryExpr wholeRow(BinaryExpr connector) {
    BinaryExpr whole = connector;
    Operator operator = connector.getOperator();
    for (Node around = user(connector); ; around = user((Expression) around)) {
      if (Nodes.negated(around) != null) {
        operator = other(operator);
      } else if (around instanceof BinaryExpr binary && binary.getOperator() == operator) {
        whole = binary;
      } else {
        return whole;
      }
    }
  }

  private static void flatten(
      Expression condition, Operator operator, boolean isNegated, List<Operand> row) {
    Expression inner = bare(condition);
    Expression negated = Nodes.negated(inner);
    if (negated != null) {
      flatten(negated, operator, !isNegated, row);
    } else if (inner instanceof BinaryExpr binary
        && binary.getOperator() == (isNegated ? other(operator) : operator)) {
      flatten(binary.getLeft(), operator, isNegated, row);
      flatten(binary.getRight(), operator, isNegated, row);
    } else {
      row.add(new Operand(inner, isNegated));
    }
  }

  private static int find(List<Operand> row, Node condition, boolean isFirst) {
    return IntStream.range(0, row.size())
        .filter(i -> same(edge(row.get(i).expression(), isFirst), condition))
        .findFirst()
        .orElse(-1);
  }

  private String text(List<Operand> row, Operator operator) {
    return row.stream()
        .map(
            operand ->
                operand.isNegated()
                    ? "!" + Precedence.text(spot.file(), operand.expression(), Precedence.UNARY)
                    : Precedence.text(
                        spot.file(), operand.expression(), Precedence.of(Operator.BINARY_OR)))
        .collect(Collectors.joining(" " + operator.asString() + " "));
  }

  private static Operator other(Operator connector) {
    return connector == Operator.AND ? Operator.OR : Operator.AND;
  }
}
