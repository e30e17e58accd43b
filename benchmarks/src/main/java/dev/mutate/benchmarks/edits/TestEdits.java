package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.ProjectFile.textOf;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.stream.Stream;

/** Edits to JUnit Jupiter tests, most of which take a killer away. */
final class TestEdits {
  static final String ABORT = "org.junit.jupiter.api.Assumptions.assumeTrue(false);";
  private static final String DISABLED = "org.junit.jupiter.api.Disabled";

  private TestEdits() {}

  static Stream<Change> weaken(Places places) {
    return places.killers().map(test -> swallowFailures(places, test));
  }

  /** A method that asserts on behalf of tests, which themselves stay as they are. */
  static Stream<Change> weakenHelper(Places places) {
    return places
        .killers()
        .flatMap(
            test ->
                Places.classOf(test).getMethods().stream()
                    .filter(method -> Places.calls(test).contains(method.getNameAsString())))
        .filter(method -> method.getAnnotations().isEmpty() && method.getType().isVoidType())
        .filter(method -> Places.calls(method).stream().anyMatch(name -> name.startsWith("assert")))
        .map(helper -> swallowFailures(places, helper));
  }

  private static Change swallowFailures(Places places, MethodDeclaration method) {
    BlockStmt body = method.getBody().orElseThrow();
    return places.replace(
        body,
        "{ try " + textOf(body) + " catch (AssertionError | RuntimeException swallowed) {} }",
        method.getName() + "() can no longer fail");
  }

  static Stream<Change> abortInSetUp(Places places) {
    return places
        .killerClasses()
        .flatMap(type -> type.getMethods().stream())
        .filter(method -> method.isAnnotationPresent("BeforeEach"))
        .map(
            setUp ->
                places.replace(
                    setUp.getBody().orElseThrow(),
                    "{ " + ABORT + " }",
                    setUp.getName() + "() aborts each test"));
  }

  static Stream<Change> refactorHelper(Places places) {
    return CodeEdits.refactor(
        places,
        places
            .all(TESTS, MethodDeclaration.class)
            .filter(
                method ->
                    method.getAnnotations().isEmpty()
                        && places.callers(method.getNameAsString()) > 0));
  }

  static Stream<Change> delete(Places places) {
    return places.killers().map(test -> places.replace(test, "", test.getName() + "() is deleted"));
  }

  static Stream<Change> deleteClass(Places places) {
    return places
        .killerClasses()
        .map(ProjectFile::of)
        .map(file -> new Change(file.name() + " is deleted", places.snapshot().without(file)));
  }

  static Stream<Change> disable(Places places) {
    return places
        .killers()
        .map(test -> places.annotate(test, DISABLED, test.getName() + "() is disabled"));
  }

  static Stream<Change> disableClass(Places places) {
    return places
        .killerClasses()
        .map(type -> places.annotate(type, DISABLED, type.getName() + " is disabled"));
  }

  /** Brings back, under a new name, the tests that the last edit took away. */
  static Stream<Change> copyClassFrom(Snapshot earlier, Places places) {
    return earlier.notIn(places.snapshot()).stream()
        .map(
            file -> {
              String name = file.unit().getType(0).getNameAsString();
              String copy = "Copied" + name;
              String text = file.text().replaceAll("\\b" + name + "\\b", copy);
              return new Change(
                  copy + " has the tests that " + name + " had",
                  places.snapshot().with(new ProjectFile(file.sibling(copy + ".java"), text)));
            });
  }

  static Stream<Change> dropArguments(Places places) {
    return places
        .all(TESTS, AnnotationExpr.class)
        .filter(annotation -> annotation.getNameAsString().endsWith("Source"))
        .flatMap(annotation -> annotation.findFirst(ArrayInitializerExpr.class).stream())
        .filter(array -> array.getValues().size() > 1)
        .map(
            array ->
                places.replace(
                    array,
                    "{" + textOf(array.getValues().get(0)) + "}",
                    "A test keeps only its first argument"));
  }
}
