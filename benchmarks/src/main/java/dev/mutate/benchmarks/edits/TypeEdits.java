package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.ProjectFile.textOf;
import static dev.mutate.benchmarks.edits.Snapshot.MAIN;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;
import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Edits that change where a call leads, and leave every method that ran before as it was. */
final class TypeEdits {
  private record Inherited(ClassOrInterfaceDeclaration heir, MethodDeclaration method) {}

  private TypeEdits() {}

  static Stream<Change> overrideWithSuperCall(Places places) {
    return override(
        places,
        calledMethods(places),
        "calls super",
        method ->
            (method.getType().isVoidType() ? "" : "return ")
                + "super."
                + method.getName()
                + method.getParameters().stream()
                    .map(Parameter::getNameAsString)
                    .collect(joining(", ", "(", ");")));
  }

  static Stream<Change> overrideWithFault(Places places) {
    return override(
        places, calledMethods(places), "throws", method -> "throw new IllegalStateException();");
  }

  /** The override has no annotation, so it is no test. */
  static Stream<Change> overrideTest(Places places) {
    return override(
        places,
        inherited(places, TESTS).filter(found -> found.method().isAnnotationPresent("Test")),
        "is no test",
        method -> "");
  }

  private static Stream<Change> override(
      Places places,
      Stream<Inherited> candidates,
      String effect,
      Function<MethodDeclaration, String> body) {
    return candidates.map(
        found -> {
          String text = textOf(found.heir());
          String member =
              found.method().getDeclarationAsString() + " { " + body.apply(found.method()) + " }\n";
          return places.replace(
              found.heir(),
              text.substring(0, text.length() - 1) + member + "}",
              "A new override of " + found.method().getName() + "() " + effect);
        });
  }

  /** First those that the tests named after the heir call. */
  private static Stream<Inherited> calledMethods(Places places) {
    List<ProjectFile> tests = places.snapshot().under(TESTS);
    return Places.lowestFirst(
        inherited(places, MAIN),
        found ->
            tests.stream()
                    .filter(
                        file ->
                            file.path()
                                .equals(
                                    TESTS
                                        + found
                                            .heir()
                                            .getFullyQualifiedName()
                                            .orElseThrow()
                                            .replace('.', '/')
                                        + "Test.java"))
                    .anyMatch(
                        file ->
                            Places.calls(file.unit()).contains(found.method().getNameAsString()))
                ? 0
                : 1);
  }

  private static Stream<Inherited> inherited(Places places, String folder) {
    List<ClassOrInterfaceDeclaration> classes = places.classes(folder).toList();
    return places.shuffled(
        classes.stream()
            .flatMap(
                heir ->
                    classes.stream()
                        .filter(
                            parent ->
                                heir.getExtendedTypes().stream()
                                    .anyMatch(
                                        type ->
                                            type.getNameAsString()
                                                .equals(parent.getNameAsString())))
                        .flatMap(parent -> parent.getMethods().stream())
                        .filter(
                            method ->
                                !(method.isPrivate()
                                    || method.isStatic()
                                    || method.isFinal()
                                    || method.isAbstract()))
                        .filter(method -> heir.getMethodsByName(method.getNameAsString()).isEmpty())
                        .map(method -> new Inherited(heir, method))));
  }

  static Stream<Change> addSuperclass(Places places) {
    return extend(
        places,
        places
            .methods()
            .filter(method -> !method.isStatic())
            .map(Places::classOf)
            .filter(type -> type.getMethodsByName("toString").isEmpty()),
        "has a toString()",
        "public String toString() { return \"inherited\"; }");
  }

  static Stream<Change> addTestSuperclass(Places places) {
    return extend(
        places,
        places.killerClasses(),
        "aborts each test",
        "@org.junit.jupiter.api.BeforeEach void abort() { " + TestEdits.ABORT + " }");
  }

  private static Stream<Change> extend(
      Places places, Stream<ClassOrInterfaceDeclaration> classes, String effect, String member) {
    return classes
        .filter(
            type ->
                type.isTopLevelType()
                    && !type.isInterface()
                    && !type.isGeneric()
                    && type.getExtendedTypes().isEmpty())
        .map(
            type -> {
              String parent = type.getName() + "Parent";
              ProjectFile file = ProjectFile.of(type);
              String header =
                  file.unit().getPackageDeclaration().map(ProjectFile::textOf).orElse("");
              String source = header + "\nabstract class " + parent + " { " + member + " }\n";
              Change change =
                  places.replace(
                      type.getName(),
                      type.getName() + " extends " + parent,
                      "A new superclass " + effect);
              return new Change(
                  change.description(),
                  change.result().with(new ProjectFile(file.sibling(parent + ".java"), source)));
            });
  }
}
