package dev.mutate.cli;

import dev.mutate.model.Change;
import dev.mutate.model.Result;
import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that turn a result into an exit code. */
final class Gates {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--min-score",
      paramLabel = "PERCENT",
      converter = Percent.class,
      description = "Exit 1 if the score is lower.")
  private @Nullable Double minScore;

  @Option(
      names = "--fail-on-new-survivors",
      description =
          "Exit 1 if a mutant survives, or is not covered, that the last run killed or did not have.")
  private boolean failOnNewSurvivors;

  @Option(
      names = "--max-errors",
      paramLabel = "N",
      converter = Count.class,
      description = "Exit 4 if more mutants end as errors. Default: 0.")
  private int maxErrors;

  /**
   * A shard's score is not the project's, so it leaves a least score in mutate.toml to the merge.
   */
  int exitCode(Result result, boolean isSince) {
    boolean isShard = result.share() != null;
    boolean isLeftToMerge =
        isShard && minScore != null && !Configuration.isTyped("--min-score", command);
    if (isLeftToMerge) {
      Terminal.say("The min-score in " + Configuration.FILE + " is left to 'mutate merge'.");
    }
    // A change or a shard may concern no mutant, or only ignored ones.
    Summary summary = result.summary();
    boolean isEmptyPart = (isSince || isShard) && summary.total() == 0 && isSettled(summary);
    return exitCode(summary, result.change(), !isLeftToMerge && !isEmptyPart, Terminal.err());
  }

  /**
   * Says which gate is missed, if any.
   *
   * @param checksScore whether {@code --min-score} applies
   */
  int exitCode(Summary summary, @Nullable Change change, boolean checksScore, PrintWriter err) {
    if (failOnNewSurvivors && change == null && summary.complete()) {
      err.println("There is no earlier run in the history, so no survivor counts as new.");
    }
    List<String> missed = new ArrayList<>();
    if (minScore != null && checksScore) {
      missed(minScore, summary).ifPresent(missed::add);
    }
    if (failOnNewSurvivors) {
      newSurvivors(summary, change).ifPresent(missed::add);
    }
    if (!missed.isEmpty()) {
      missed.forEach(gate -> err.println("mutate: " + gate));
      return ExitCode.GATE_MISSED;
    }
    if (summary.errors() > maxErrors) {
      String errors =
          summary.errors() == 1
              ? "1 mutant ended as an error"
              : summary.errors() + " mutants ended as errors";
      err.println("mutate: " + errors + ", and --max-errors is " + maxErrors + ".");
      return ExitCode.FAULT;
    }
    return ExitCode.DONE;
  }

  private static boolean isSettled(Summary summary) {
    return summary.complete() && summary.errors() == 0;
  }

  private static Optional<String> newSurvivors(Summary summary, @Nullable Change change) {
    if (!summary.complete()) {
      return Optional.of(whilePending("--fail-on-new-survivors", summary));
    }
    int count = change == null ? 0 : change.newSurvivors().size();
    return count == 0
        ? Optional.empty()
        : Optional.of(
            (count == 1 ? "1 survivor is" : count + " survivors are")
                + " new since the last run. Add tests, or record a review with `mutate accept`.");
  }

  private static String whilePending(String gate, Summary summary) {
    String pending = summary.pending() == 1 ? "1 mutant is" : summary.pending() + " mutants are";
    return gate + " is not met while " + pending + " pending.";
  }

  private static Optional<String> missed(double minScore, Summary summary) {
    String gate = "--min-score " + plain(minScore);
    if (!summary.complete()) {
      return Optional.of(whilePending(gate, summary));
    }
    if (summary.score().orElse(0) >= minScore) {
      return Optional.empty();
    }
    return Optional.of(
        summary.score().isEmpty()
            ? gate + " is not met, since there is no score."
            : "the score, " + plain(summary.score().getAsDouble()) + "%, is below " + gate + ".");
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static final class Percent implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      String number = text.strip().replaceFirst("\\s*%$", "");
      if (!number.matches("\\d+(\\.\\d+)?") || Double.parseDouble(number) > 100) {
        throw new TypeConversionException(
            "'" + text + "' is no percentage. Give one from 0 to 100, such as 80 or 92.5.");
      }
      return Double.valueOf(number);
    }
  }

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.strip().matches("\\d+")) {
        throw new TypeConversionException(
            "'" + text + "' is no count. Give a whole number, 0 or more.");
      }
      return new BigInteger(text.strip()).min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
    }
  }
}
