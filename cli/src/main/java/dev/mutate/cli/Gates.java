package dev.mutate.cli;

import dev.mutate.model.Summary;
import java.io.PrintWriter;
import java.math.BigDecimal;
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
    if (minScore != null) {
      String gate = "--min-score " + plain(minScore);
      if (!summary.complete()) {
        err.println(
            "mutate: " + gate + " is not met while " + summary.pending() + " mutants are pending.");
        return ExitCode.GATE_MISSED;
      }
      double score = summary.score().orElse(0);
      if (score < minScore) {
        err.println("mutate: the score, " + plain(score) + "%, is below " + gate + ".");
        return ExitCode.GATE_MISSED;
      }
    }
    if (summary.errors() > maxErrors) {
      err.println(
          "mutate: "
              + summary.errors()
              + " mutants ended as errors, and --max-errors is "
              + maxErrors
              + ".");
      return ExitCode.FAULT;
    }
    return ExitCode.DONE;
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
