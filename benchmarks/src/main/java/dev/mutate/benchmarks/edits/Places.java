package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.Snapshot.MAIN;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.stmt.CatchClause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Finds places in a snapshot. Each search gives the best first, and equals in a seeded order. */
final class Places {
  private static final int MANY = 100_000;

  private final Snapshot snapshot;
  private final List<Kill> kills;
  private final Random random;
  private final Set<String> mainMethods;
  private final Map<String, Integer> callers = new HashMap<>();

  Places(Snapshot snapshot, List<Kill> kills, Random random) {
    this.snapshot = snapshot;
    this.kills = kills;
    this.random = random;
    this.mainMethods =
        all(MAIN, MethodDeclaration.class).map(MethodDeclaration::getNameAsString).collect(toSet());
    Stream.concat(all(MAIN, CallableDeclaration.class), all(TESTS, CallableDeclaration.class))
        .forEach(caller -> calls(caller).forEach(name -> callers.merge(name, 1, Integer::sum)));
  }

  Snapshot snapshot() {
    return snapshot;
  }

  <T> Stream<T> shuffled(Stream<T> things) {
    List<T> list = things.collect(toCollection(ArrayList::new));
    Collections.shuffle(list, random);
    return list.stream();
  }

  /** The nodes of a type in a source folder. */
  <T extends Node> Stream<T> all(String folder, Class<T> type) {
    return shuffled(
        snapshot.under(folder).stream().flatMap(file -> file.unit().findAll(type).stream()));
  }

  Stream<ClassOrInterfaceDeclaration> classes(String folder) {
    return all(folder, ClassOrInterfaceDeclaration.class)
        .filter(type -> type.isTopLevelType() && !type.isInterface());
  }

  /** The methods of the main code; first those with a killed mutant. */
  Stream<MethodDeclaration> methods() {
    return lowestFirst(all(MAIN, MethodDeclaration.class), method -> hasKill(method) ? 0 : 1);
  }

  private boolean hasKill(MethodDeclaration method) {
    String path = ProjectFile.of(method).path();
    return kills.stream()
        .anyMatch(
            kill ->
                kill.method().equals(method.getNameAsString()) && path.equals(MAIN + kill.file()));
  }

  /**
   * The tests that can fail; first those most likely to be a mutant's only killer. Results name
   * just the first killer, so those are the killers of mutants in a method that nothing else calls.
   */
  Stream<MethodDeclaration> killers() {
    return lowestFirst(
        all(TESTS, MethodDeclaration.class).filter(Places::isLiveTest), this::rivals);
  }

  Stream<ClassOrInterfaceDeclaration> killerClasses() {
    return killers()
        .map(Places::classOf)
        .filter(type -> type.isTopLevelType() && !type.isAbstract())
        .distinct();
  }

  private int rivals(MethodDeclaration test) {
    String name = classOf(test).getFullyQualifiedName().orElse("") + "#" + test.getName();
    Set<String> killedIn =
        kills.stream().filter(kill -> kill.test().equals(name)).map(Kill::method).collect(toSet());
    return calls(test).stream()
        .filter(mainMethods::contains)
        .mapToInt(method -> callers(method) + (killedIn.contains(method) ? 0 : MANY))
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  private static boolean isLiveTest(MethodDeclaration method) {
    return method.getAnnotations().stream()
            .anyMatch(mark -> mark.getNameAsString().endsWith("Test"))
        && !method.isAnnotationPresent("Disabled")
        && !classOf(method).isAnnotationPresent("Disabled")
        && method.findFirst(CatchClause.class).isEmpty();
  }

  /** How many methods call one of this name, in the main code and the tests. */
  int callers(String method) {
    return callers.getOrDefault(method, 0);
  }

  static Set<String> calls(Node code) {
    return Stream.concat(
            code.findAll(MethodCallExpr.class).stream().map(MethodCallExpr::getNameAsString),
            code.findAll(MethodReferenceExpr.class).stream()
                .map(MethodReferenceExpr::getIdentifier))
        .collect(toSet());
  }

  static <T> Stream<T> lowestFirst(Stream<T> things, ToIntFunction<T> rank) {
    return things
        .map(thing -> Map.entry(thing, rank.applyAsInt(thing)))
        .sorted(Comparator.comparingInt(Map.Entry::getValue))
        .map(Map.Entry::getKey);
  }

  static ClassOrInterfaceDeclaration classOf(Node member) {
    return member.stream(Node.TreeTraversal.PARENTS)
        .filter(ClassOrInterfaceDeclaration.class::isInstance)
        .map(ClassOrInterfaceDeclaration.class::cast)
        .findFirst()
        .orElseThrow();
  }

  /** Puts text in the place of a node. The description gets the node's file and line. */
  Change replace(Node node, String text, String description) {
    ProjectFile file = ProjectFile.of(node);
    return new Change(
        "%s (%s:%d)".formatted(description, file.name(), node.getBegin().orElseThrow().line),
        snapshot.with(file.with(List.of(new ProjectFile.Splice(node, text)))));
  }

  Change annotate(Node declaration, String annotation, String description) {
    return replace(
        declaration, "@" + annotation + " " + ProjectFile.textOf(declaration), description);
  }
}
