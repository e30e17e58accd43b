package dev.mutate.templates.probing;

import static java.util.Objects.requireNonNull;

import dev.mutate.metamorphic.Outcome;
import dev.mutate.metamorphic.Target;
import dev.mutate.templates.term.Conditions;
import dev.mutate.templates.term.Row;
import dev.mutate.templates.term.Term;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;

/** A method, probed on one domain. */
public final class Specimen implements Target {
  private static final int SAMPLES = 3000;
  private static final int LEAST_SAMPLES = 200;
  private static final int MOST_DRAWN = 10 * SAMPLES;

  /** As in a check. */
  private static final int SIZE = 200;

  private final Signature signature;
  private final Domain domain;
  private final Stopwatch calls;
  private final List<Drawn> drawn;
  private final Precondition precondition;
  private final List<List<Object>> samples;

  /**
   * Calls the method on some thousands of inputs.
   *
   * @throws Unfit if it seldom returns
   */
  public Specimen(Signature signature, Domain domain, long seed, Stopwatch calls) {
    this.signature = signature;
    this.domain = domain;
    this.calls = calls;
    drawn = domain.arguments(signature.kinds());
    JqwikSession.start();
    try {
      RandomGenerator<List<Object>> generator =
          Combinators.combine(drawn.stream().map(each -> each.values().asGeneric()).toList())
              .as(values -> values)
              .generator(SIZE, true);
      Random random = new Random(seed);
      Supplier<List<Object>> next = () -> generator.next(random).value();
      List<Row> rows = Stream.generate(next).limit(SAMPLES).map(values -> Row.of(values)).toList();
      precondition =
          Precondition.of(
              Term.arguments(arguments()),
              rows,
              rows.stream().map(row -> outcome(row.arguments())).toList());
      samples =
          Stream.generate(next)
              .limit(MOST_DRAWN)
              .filter(values -> apply(values).filter(outcome -> !outcome.threw()).isPresent())
              .limit(SAMPLES)
              .toList();
    } finally {
      JqwikSession.finish();
    }
    if (samples.size() < LEAST_SAMPLES) {
      throw new Unfit("it throws for nearly all inputs that were drawn");
    }
  }

  @Override
  public Method method() {
    return signature.method();
  }

  @Override
  public List<Value> arguments() {
    return List.copyOf(signature.arguments());
  }

  @Override
  public Value result() {
    return new Value(
        "result", "f.apply(in)", signature.result().type(), signature.result().element());
  }

  @Override
  public String input(List<String> arguments) {
    return arguments.size() == 1
        ? arguments.get(0)
        : "new Args(" + String.join(", ", arguments) + ")";
  }

  @Override
  public List<List<Object>> samples() {
    return samples;
  }

  @Override
  public Optional<Outcome<Object>> apply(List<Object> arguments) {
    return precondition.admits(arguments)
        ? Optional.of(outcome(arguments)).filter(outcome -> !precondition.skips(outcome))
        : Optional.empty();
  }

  @Override
  public Outcome<Object> outcome(List<Object> arguments) {
    return calls.time(() -> Outcome.of(() -> signature.call(arguments)));
  }

  /** The Java for a method that starts a relation on this domain. */
  public String source(String className) {
    String inputs =
        drawn.size() == 1
            ? drawn.get(0).source()
            : drawn.stream()
                .map(Drawn::source)
                .collect(
                    Collectors.joining(
                        ",\n          ",
                        "Combinators.combine(\n          ",
                        ")\n      .as(Args::new)"));
    boolean hasCondition = !precondition.condition().equals(Conditions.TRUE);
    StringBuilder text = new StringBuilder();
    text.append(
        "private static Draft<%s, %s> %s(String name) {\n"
            .formatted(signature.inputType(), signature.result().boxedSource(), domain.name()));
    if (hasCondition) {
      text.append(
          "  Predicate<%s> isValid = in -> %s;\n"
              .formatted(signature.inputType(), precondition.condition().source()));
    }
    text.append("  Arbitrary<%s> inputs = %s;\n".formatted(signature.inputType(), inputs));
    text.append("  return Relation.named(name)\n      .given(inputs")
        .append(hasCondition ? ".filter(isValid))" : ")");
    text.append("\n      .on(")
        .append(className)
        .append("::call)")
        .append(hasCondition ? "\n      .assuming(isValid)" : "");
    for (Class<?> type : precondition.skipped()) {
      text.append("\n      .skipping(")
          .append(
              requireNonNull(type.getCanonicalName()).replaceFirst("^java\\.lang\\.(?=[A-Z])", ""))
          .append(".class)");
    }
    return text.append(";\n}\n").toString();
  }
}
