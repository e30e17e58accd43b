package dev.mutate.benchmarks;

import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that every benchmark takes. */
final class Settings {
  private final Path checkout = Path.of(System.getProperty("mutate.checkout", ""));

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description =
          "The cache folder, for downloads and for the results and logs of each run."
              + " Default: benchmarks/target/subjects.")
  Path dir = checkout.resolve("benchmarks/target/subjects");

  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Count.class,
      description = "Workers in each run. Default: ${DEFAULT-VALUE}.")
  int jobs = 2;

  /** An absolute path, since each process runs in its subject's folder. */
  Path cache() {
    return dir.toAbsolutePath().normalize();
  }

  Path examples() {
    return checkout.resolve("examples");
  }

  Mutate mutate() {
    return new Mutate(checkout.resolve("cli/target/mutate.jar").toAbsolutePath(), jobs);
  }

  /** Reads a whole number above zero. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[1-9][0-9]{0,8}")) {
        throw new TypeConversionException("'" + text + "' is no whole number above 0.");
      }
      return Integer.valueOf(text);
    }
  }
}
