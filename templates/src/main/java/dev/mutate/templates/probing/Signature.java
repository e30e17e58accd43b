package dev.mutate.templates.probing;

import dev.mutate.metamorphic.Target;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** A method as laws call it: a function from plain arguments to a result. */
public final class Signature {
  /** As many as jqwik combines. */
  private static final int MOST_ARGUMENTS = 8;

  private final Method method;
  private final List<Operand> operands = new ArrayList<>();
  private final List<Kind> kinds;
  private final List<Target.Value> arguments = new ArrayList<>();
  private final Kind result;

  /** For a void method, the operand that it changes; else -1. */
  private final int changed;

  /**
   * Looks at a method.
   *
   * @param names of its parameters, as far as they are known
   * @throws Unfit if it cannot be called on drawn values, or gives nothing to compare
   */
  public Signature(Method method, List<String> names) {
    this.method = method;
    method.setAccessible(true);
    if (!isStatic()) {
      operands.add(
          Operand.constructed("this", method.getDeclaringClass())
              .orElseThrow(
                  () ->
                      new Unfit(
                          "its class has no public constructor or factory of up to three plain values")));
    }
    Parameter[] parameters = method.getParameters();
    for (int place = 0; place < parameters.length; place++) {
      Parameter parameter = parameters[place];
      operands.add(
          Operand.of(
                  place < names.size() ? names.get(place) : parameter.getName(),
                  parameter.getParameterizedType(),
                  parameter.getType())
              .orElseThrow(
                  () ->
                      new Unfit(
                          "no values can be drawn for "
                              + parameter.getParameterizedType().getTypeName())));
    }
    List<Map.Entry<String, Kind>> plain =
        operands.stream().flatMap(operand -> operand.arguments().stream()).toList();
    if (plain.isEmpty() || plain.size() > MOST_ARGUMENTS) {
      throw new Unfit(
          "it has " + plain.size() + " inputs, and 1 to " + MOST_ARGUMENTS + " are needed");
    }
    kinds = plain.stream().map(Map.Entry::getValue).toList();
    plain.forEach(each -> addArgument(each.getKey(), each.getValue()));
    changed = method.getReturnType() == void.class ? container() : -1;
    result = changed < 0 ? Kind.ofResult(method) : ((Operand.Plain) operands.get(changed)).kind();
  }

  private void addArgument(String wish, Kind kind) {
    boolean isFree =
        SourceVersion.isName(wish)
            && arguments.stream().noneMatch(each -> each.name().equals(wish))
            && Stream.of(Object.class.getDeclaredMethods())
                .noneMatch(each -> each.getName().equals(wish));
    String name = isFree ? wish : "value" + arguments.size();
    arguments.add(
        new Target.Value(
            name, kinds.size() == 1 ? "in" : "in." + name + "()", kind.type(), kind.element()));
  }

  private int container() {
    return IntStream.range(0, operands.size())
        .filter(
            place ->
                operands.get(place) instanceof Operand.Plain plain && plain.kind().isContainer())
        .findFirst()
        .orElseThrow(() -> new Unfit("it returns nothing, and takes no array or list to change"));
  }

  private boolean isStatic() {
    return Modifier.isStatic(method.getModifiers());
  }

  Method method() {
    return method;
  }

  List<Kind> kinds() {
    return kinds;
  }

  List<Target.Value> arguments() {
    return arguments;
  }

  Kind result() {
    return result;
  }

  String inputType() {
    return kinds.size() == 1 ? kinds.get(0).boxedSource() : "Args";
  }

  String parameter() {
    return (kinds.size() == 1 ? kinds.get(0).source() : "Args") + " in";
  }

  @Nullable Object call(List<Object> values) throws Exception {
    try {
      Iterator<Object> each = values.iterator();
      List<Object> made = new ArrayList<>();
      for (Operand operand : operands) {
        made.add(operand.value(each));
      }
      Object returned =
          isStatic()
              ? method.invoke(null, made.toArray())
              : method.invoke(made.get(0), made.subList(1, made.size()).toArray());
      return changed < 0 ? result.held(returned) : made.get(changed);
    } catch (InvocationTargetException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof Exception cause ? cause : failure;
    }
  }

  private boolean throwsChecked() {
    Stream<Executable> makers =
        operands.stream()
            .flatMap(
                operand ->
                    operand instanceof Operand.Constructed object
                        ? Stream.of(object.maker())
                        : Stream.empty());
    return Stream.concat(Stream.of(method), makers)
        .flatMap(each -> Stream.of(each.getExceptionTypes()))
        .anyMatch(type -> !RuntimeException.class.isAssignableFrom(type));
  }

  /** The members that do the same in Java: {@code Args}, if there are several, and {@code call}. */
  public String source() {
    Iterator<String> each = arguments.stream().map(Target.Value::expression).iterator();
    List<String> made = new ArrayList<>();
    operands.forEach(operand -> made.add(operand.source(each)));
    String before =
        changed < 0
            ? ""
            : "  " + result.source() + " changed = " + made.set(changed, "changed") + ";\n";
    String call =
        (isStatic() ? method.getDeclaringClass().getCanonicalName() : made.remove(0))
            + "."
            + method.getName()
            + "("
            + String.join(", ", made)
            + ")";
    boolean isOtherText = result.type() == String.class && method.getReturnType() != String.class;
    String body =
        changed >= 0
            ? "  " + call + ";\n  return changed;\n"
            : "  return " + (isOtherText ? "Objects.toString(" + call + ", null)" : call) + ";\n";
    String components =
        IntStream.range(0, kinds.size())
            .mapToObj(place -> kinds.get(place).source() + " " + arguments.get(place).name())
            .collect(Collectors.joining(", "));

    return (kinds.size() == 1 ? "" : "private record Args(" + components + ") {}\n\n")
        + "private static "
        + result.source()
        + " call("
        + parameter()
        + ")"
        + (throwsChecked() ? " throws Exception" : "")
        + " {\n"
        + before
        + body
        + "}\n";
  }
}
