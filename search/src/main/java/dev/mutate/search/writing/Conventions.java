package dev.mutate.search.writing;

import dev.mutate.protocol.Brief;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Member;
import dev.mutate.search.script.Script;
import dev.mutate.search.script.StaticType;
import dev.mutate.search.script.Step;
import dev.mutate.search.script.Typing;
import dev.mutate.search.script.Value;
import java.lang.reflect.Executable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the project calls things, and what its tests are written in. */
public final class Conventions {
  private final Classes classes;
  private final Brief.Framework framework;
  private final Map<String, List<String>> parameters = new HashMap<>();

  public Conventions(Classes classes, Brief.Project project) {
    this.classes = classes;
    framework = project.framework();
    project.parameters().forEach(each -> parameters.put(each.member(), each.names()));
  }

  Classes classes() {
    return classes;
  }

  Brief.Framework framework() {
    return framework;
  }

  /**
   * The name of the parameter that an operand is for, if the class file has one that says
   * something.
   */
  public Optional<String> parameter(Step step, int operand) {
    List<String> names = parameters.getOrDefault(step.member(), List.of());
    int at = operand - (step.operands().size() - names.size());
    return at < 0 || names.isEmpty()
        ? Optional.empty()
        : Optional.of(names.get(at)).filter(name -> name.length() > 2);
  }

  /** The step as a call to each public overload that takes only some of its arguments. */
  public Stream<Step> shorterOverloads(Step step) {
    if (!step.isCall()) {
      return Stream.empty();
    }
    Member member = classes.member(step.member());
    return Stream.<Executable>of(
            member.isConstructor() ? member.owner().getConstructors() : member.owner().getMethods())
        .filter(
            each ->
                each.getName().equals(member.code().getName())
                    && each.getParameterCount() < member.code().getParameterCount())
        .map(Member::of)
        .filter(
            each ->
                each.isCallable()
                    && each.hasReceiver() == member.hasReceiver()
                    && each.result() == member.result())
        .sorted(Comparator.comparing(Member::key))
        .flatMap(each -> withSomeArguments(step, member, each).stream());
  }

  private static Optional<Step> withSomeArguments(Step step, Member member, Member shorter) {
    List<Value> operands = new ArrayList<>(step.operands().subList(0, member.firstArgument()));
    Deque<Class<?>> wanted = new ArrayDeque<>(List.of(shorter.code().getParameterTypes()));
    Class<?>[] given = member.code().getParameterTypes();
    for (int at = 0; at < given.length; at++) {
      if (given[at] == wanted.peek()) {
        wanted.remove();
        operands.add(step.operands().get(member.firstArgument() + at));
      }
    }
    return wanted.isEmpty()
        ? Optional.of(new Step(step.id(), shorter.key(), operands))
        : Optional.empty();
  }

  /** Whether a step calls what only its package or a subclass can. */
  public boolean goesInside(Step step) {
    return step.isCall() && !classes.member(step.member()).isPublic();
  }

  /** Whether each call's operands are of the classes that it takes, with no cast. */
  public boolean isWellTyped(Script script) {
    Typing typing = new Typing(classes, Script.EMPTY);
    for (Step step : script.steps()) {
      if (step.isCall()) {
        List<StaticType> wanted = typing.wanted(classes.member(step.member()), step.operands());
        for (int at = 0; at < wanted.size(); at++) {
          Value operand = step.operands().get(at);
          if (!operand.equals(Value.Null.VALUE)
              && !wanted.get(at).boxed().raw().isAssignableFrom(typing.of(operand).boxed().raw())) {
            return false;
          }
        }
      }
      typing.add(step);
    }
    return true;
  }
}
