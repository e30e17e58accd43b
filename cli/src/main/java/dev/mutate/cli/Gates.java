package dev.mutate.cli;

import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that turn a result into an exit code. */
final class Gates {
  @Option(
      names = "--min-score",
      paramLabel = "PERCENT",
      converter = Percent.class,
      description = "Exit 1 if the score is lower.")
  private @Nullable Double minScore;

  @Option(
      names = "--max-errors",
      paramLabel = "N",
      converter = Count.class,
      description = "Exit 4 if more mutants end as errors. Default: 0.")
  private int maxErrors;

  /** Says which gate is missed, if any. */
  int exitCode(Summary summary, PrintWriter err) {
    Optional<String> missed = minScore == null ? Optional.empty() : missed(minScore, summary);
    if (missed.isPresent()) {
      err.println("mutate: " + missed.get());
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

  private static Optional<String> missed(double minScore, Summary summary) {
    String gate = "--min-score " + plain(minScore);
    if (!summary.complete()) {
      String pending = summary.pending() == 1 ? "1 mutant is" : summary.pending() + " mutants are";
      return Optional.of(gate + " is not met while " + pending + " pending.");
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
      if (!text.strip().matches("\\d{1,9}")) {
        throw new TypeConversionException(
            "'" + text + "' is no count. Give a whole number, 0 or more.");
      }
      return Integer.valueOf(text.strip());
    }
  }
}
