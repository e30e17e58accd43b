package dev.mutate.search.writing;

import dev.mutate.protocol.Brief;
import dev.mutate.protocol.Code;
import java.util.List;
import java.util.stream.Stream;

/**
 * A test method without its head.
 *
 * @param names what it could be called, the shortest first
 * @param thrown the class that it must declare; empty for none
 * @param warnings those that the compiler would give
 */
public record TestSource(
    List<String> names, List<Code> statements, String thrown, List<String> warnings) {
  /**
   * Writes one.
   *
   * @throws Unwritable if its package cannot name all that it needs
   */
  public static TestSource of(Draft draft, Conventions conventions) {
    TypeNames types = new TypeNames(draft.home());
    List<Code> statements = new Statements(draft, conventions, types).write();
    boolean isCaught =
        draft.expected().isAbrupt() && conventions.framework() != Brief.Framework.JUNIT_4_12;
    List<Class<?>> checked =
        draft.script().steps().stream()
            .filter(step -> step.isCall() && !(isCaught && step.equals(draft.asserted())))
            .flatMap(
                step ->
                    Stream.of(
                        conventions.classes().member(step.member()).code().getExceptionTypes()))
            .filter(
                type ->
                    !RuntimeException.class.isAssignableFrom(type)
                        && !Error.class.isAssignableFrom(type))
            .toList();
    Class<?> widest =
        checked.stream().allMatch(Exception.class::isAssignableFrom)
            ? Exception.class
            : Throwable.class;
    return new TestSource(
        new Behaviour(draft, conventions).names(),
        statements,
        checked.isEmpty() ? "" : widest.getName(),
        types.warnings());
  }
}
