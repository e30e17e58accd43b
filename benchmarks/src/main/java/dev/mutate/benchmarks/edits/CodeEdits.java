package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.ProjectFile.textOf;
import static dev.mutate.benchmarks.edits.Snapshot.MAIN;
import static java.util.stream.Collectors.toSet;

import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Edits to methods and fields. */
final class CodeEdits {
  private static final String VARIABLE = "extractedValue";

  private CodeEdits() {}

  /** Gives an ordinary method other bytecode and the same behaviour, at most once. */
  static Stream<Change> refactor(Places places, Stream<MethodDeclaration> methods) {
    return methods
        .filter(CodeEdits::isOrdinary)
        .filter(method -> !textOf(method).contains(VARIABLE))
        .flatMap(
            method ->
                statements(method).stream()
                    .flatMap(
                        statement ->
                            withVariable(statement, method).stream()
                                .map(
                                    text ->
                                        places.replace(
                                            statement,
                                            text,
                                            method.getName() + "() gets a local variable")))
                    .limit(1));
  }

  /** Getters and setters are left out: their reruns are too easy. */
  private static boolean isOrdinary(MethodDeclaration method) {
    return statements(method).size() > 2
        || method.stream().anyMatch(node -> node instanceof IfStmt || node instanceof NodeWithBody);
  }

  private static Optional<String> withVariable(Statement statement, MethodDeclaration method) {
    if (statement instanceof IfStmt branch) {
      return Optional.of(
          "boolean %s = %s; if (%1$s) %s%s"
              .formatted(
                  VARIABLE,
                  textOf(branch.getCondition()),
                  textOf(branch.getThenStmt()),
                  branch.getElseStmt().map(other -> " else " + textOf(other)).orElse("")));
    }
    return statement
        .toReturnStmt()
        .flatMap(ReturnStmt::getExpression)
        .map(
            value ->
                "%s %s = %s; return %2$s;"
                    .formatted(method.getType().asString(), VARIABLE, textOf(value)));
  }

  private static List<Statement> statements(MethodDeclaration method) {
    return method.getBody().<List<Statement>>map(body -> body.getStatements()).orElse(List.of());
  }

  /** A fault, in a method without loops that only tests call: few of them fail, and none hangs. */
  static Stream<Change> breakMethod(Places places) {
    Set<String> calledInMain =
        places.snapshot().under(MAIN).stream()
            .flatMap(file -> Places.calls(file.unit()).stream())
            .collect(toSet());
    return places
        .methods()
        .filter(method -> !calledInMain.contains(method.getNameAsString()))
        .filter(method -> places.callers(method.getNameAsString()) > 0)
        .filter(method -> method.stream().noneMatch(NodeWithBody.class::isInstance))
        .flatMap(
            method ->
                method
                    .findFirst(ReturnStmt.class, exit -> exit.getExpression().isPresent())
                    .stream()
                    .map(
                        exit ->
                            places.replace(
                                exit,
                                "{ if (Boolean.TRUE) { throw new IllegalStateException(); } "
                                    + textOf(exit)
                                    + " }",
                                method.getName() + "() throws where it returned")));
  }

  static Stream<Change> deprecate(Places places) {
    return places
        .methods()
        .filter(method -> method.getAnnotations().isEmpty())
        .map(
            method -> places.annotate(method, "Deprecated", method.getName() + "() is deprecated"));
  }

  static Stream<Change> changeNumber(Places places) {
    return changeConstant(places, Expression::isIntegerLiteralExpr, "1");
  }

  static Stream<Change> changeText(Places places) {
    return changeConstant(
        places,
        value -> value.isStringLiteralExpr() && !value.asStringLiteralExpr().getValue().isEmpty(),
        "\"x\"");
  }

  private static Stream<Change> changeConstant(
      Places places, Predicate<Expression> fits, String addend) {
    return staticFields(places)
        .flatMap(
            field ->
                field.getInitializer().filter(fits).stream()
                    .map(
                        value ->
                            places.replace(
                                value,
                                textOf(value) + " + " + addend,
                                field.getName() + " grows by " + addend)));
  }

  /** An array is no constant: its values are in the static initializer alone. */
  static Stream<Change> changeTable(Places places) {
    return staticFields(places)
        .flatMap(
            field ->
                field
                    .findFirst(ArrayInitializerExpr.class)
                    .map(ArrayInitializerExpr::getValues)
                    .filter(values -> values.size() > 1)
                    .map(
                        values ->
                            places.replace(
                                values.get(1),
                                textOf(values.get(0)),
                                field.getName() + " has its first value twice"))
                    .stream());
  }

  static Stream<Change> addStaticBlock(Places places) {
    return staticFields(places)
        .map(field -> field.getParentNode().orElseThrow())
        .map(
            field ->
                places.replace(
                    field,
                    textOf(field) + " static { System.lineSeparator(); }",
                    "A static block is added"));
  }

  /** Only those that their own file reads. */
  private static Stream<VariableDeclarator> staticFields(Places places) {
    return places
        .all(MAIN, FieldDeclaration.class)
        .filter(field -> field.isStatic() && field.isFinal())
        .map(field -> field.getVariable(0))
        .filter(
            field ->
                field
                    .findRootNode()
                    .findFirst(
                        NameExpr.class,
                        use -> use.getNameAsString().equals(field.getNameAsString()))
                    .isPresent());
  }
}
