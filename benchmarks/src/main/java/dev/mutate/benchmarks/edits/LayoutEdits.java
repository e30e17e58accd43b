package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.ProjectFile.textOf;
import static dev.mutate.benchmarks.edits.Snapshot.MAIN;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.mutate.benchmarks.edits.ProjectFile.Splice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits that change what javac writes, but not what the code does. */
final class LayoutEdits {
  private LayoutEdits() {}

  /** Within a method, so that its lines move apart. */
  static Stream<Change> comment(Places places) {
    return places
        .methods()
        .flatMap(method -> method.getBody().map(BlockStmt::getStatements).stream())
        .filter(statements -> statements.size() > 1)
        .map(statements -> statements.get(1))
        .map(
            second ->
                places.replace(
                    second,
                    "// A comment\n// on two lines.\n" + textOf(second),
                    "A comment is added"));
  }

  static Stream<Change> moveAllLines(Places places) {
    return everywhere(
        places,
        "Every source file starts three lines later",
        file -> new ProjectFile(file.path(), "\n\n\n" + file.text()));
  }

  /** Of a class with lambdas if there is one, since javac numbers those by their order. */
  static Stream<Change> reverseMethods(Places places, String folder) {
    return Places.lowestFirst(
            places.classes(folder).filter(type -> type.getMethods().size() > 1),
            type ->
                type.getMethods().stream()
                            .filter(method -> method.findFirst(LambdaExpr.class).isPresent())
                            .count()
                        > 1
                    ? 0
                    : 1)
        .map(ProjectFile::of)
        .map(
            file ->
                new Change(
                    "The methods in " + file.name() + " are reversed",
                    places.snapshot().with(reversed(file))));
  }

  static Stream<Change> reverseAllMethods(Places places) {
    return everywhere(places, "The methods of every class are reversed", LayoutEdits::reversed);
  }

  private static ProjectFile reversed(ProjectFile file) {
    List<Splice> splices = new ArrayList<>();
    for (TypeDeclaration<?> type : file.unit().getTypes()) {
      List<MethodDeclaration> methods = type.getMethods();
      for (int i = 0; i < methods.size(); i++) {
        splices.add(new Splice(methods.get(i), textOf(methods.get(methods.size() - 1 - i))));
      }
    }
    return file.with(splices);
  }

  private static Stream<Change> everywhere(
      Places places, String description, UnaryOperator<ProjectFile> edit) {
    Snapshot snapshot = places.snapshot();
    List<ProjectFile> edited =
        Stream.of(MAIN, TESTS)
            .flatMap(folder -> snapshot.under(folder).stream())
            .map(edit)
            .toList();
    return Stream.of(new Change(description, snapshot.replacing(List.of(), edited)));
  }
}
