package dev.mutate.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which mutants to make.
 *
 * @param includes empty for everything
 * @param only ids, or their starts; empty for every mutant
 */
public record Scope(
    List<Glob> includes,
    List<Glob> excludes,
    Set<Operator> operators,
    List<String> only,
    Ignoring ignoring) {
  public Scope {
    includes = List.copyOf(includes);
    excludes = List.copyOf(excludes);
    operators = Set.copyOf(operators);
    only = only.stream().sorted().toList();
  }

  /** A scope in which nothing is ignored. */
  public Scope(
      List<Glob> includes, List<Glob> excludes, Set<Operator> operators, List<String> only) {
    this(includes, excludes, operators, only, Ignoring.NOTHING);
  }

  public boolean hasId(String id) {
    return only.isEmpty()
        || IntStream.rangeClosed(0, id.length())
            .anyMatch(end -> Collections.binarySearch(only, id.substring(0, end)) >= 0);
  }

  /** With just the mutants of these ids, of which there must be one. */
  public Scope withOnly(List<String> ids) {
    return new Scope(includes, excludes, operators, ids, ignoring);
  }

  /** Without these classes. */
  public Scope without(Collection<String> classNames) {
    List<Glob> all = Stream.concat(excludes.stream(), classNames.stream().map(Glob::new)).toList();
    return new Scope(includes, all, operators, only, ignoring);
  }

  /**
   * Whether a run is sure to make such a mutant, if the code still has it.
   *
   * @param descriptor empty if it is unknown
   */
  public boolean isSureToHave(
      String id, String className, String method, String descriptor, String operator) {
    // A lambda goes with the method around it, and a field's initializer with any constructor.
    boolean hasOtherNames =
        method.startsWith("lambda$") || method.equals("<init>") || descriptor.isEmpty();
    return hasId(id)
        && operators.stream().anyMatch(each -> each.label().equals(operator))
        && hasMethod(glob -> glob.matchesMethod(className, method, descriptor))
        && !(hasOtherNames && excludes.stream().anyMatch(glob -> glob.matchesClass(className)));
  }

  /** Whether some method of the class may be in scope. */
  public boolean hasClass(String className) {
    return (includes.isEmpty() || includes.stream().anyMatch(glob -> glob.matchesClass(className)))
        && excludes.stream()
            .noneMatch(glob -> !glob.namesMethods() && glob.matchesClass(className));
  }

  /**
   * Whether a method is in scope.
   *
   * @param isMatchedBy whether a pattern matches the method, or for a lambda, the one around it
   */
  public boolean hasMethod(Predicate<Glob> isMatchedBy) {
    return (includes.isEmpty() || includes.stream().anyMatch(isMatchedBy))
        && excludes.stream().noneMatch(isMatchedBy);
  }
}
