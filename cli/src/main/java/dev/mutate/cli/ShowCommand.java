package dev.mutate.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Mutant;
import dev.mutate.report.ResultsJson;
import dev.mutate.report.TerminalText;
import dev.mutate.runner.Export;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mutate show}. */
@CommandLine.Command(
    name = "show",
    description = "Shows one mutant of the last run, and can export its class file.")
final class ShowCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "The mutant's id, or a unique start of it.")
  private String id = "";

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description =
          "Writes the mutated class file there. Put DIR first on a class path to replay the verdict.")
  private @Nullable Path export;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's output folder. Default: .mutate.")
  private Path out = Path.of(OutputFolder.DEFAULT);

  @Override
  public Integer call() throws InterruptedException {
    JsonNode mutant = find();
    Path exported = export == null ? null : export(mutant, export);
    PrintWriter terminal = Terminal.out();
    for (String field :
        List.of(
            "id",
            "class",
            "method",
            "file",
            "line",
            "operator",
            "description",
            "status",
            "killedBy",
            "reason")) {
      if (mutant.hasNonNull(field)) {
        terminal.printf("%-12s %s%n", field, TerminalText.printable(mutant.path(field).asText()));
      }
    }
    if (exported != null) {
      terminal.printf("%-12s %s%n", "exported", TerminalText.printable(exported.toString()));
    }
    return ExitCode.DONE;
  }

  private JsonNode find() {
    String start = id.strip().toLowerCase(Locale.ROOT);
    Path results = out.resolve(OutputFolder.RESULTS);
    List<JsonNode> found =
        StoredJson.read(results, ResultsJson.FORMAT)
            .path("mutants")
            .valueStream()
            .filter(each -> each.path("id").asText().startsWith(start))
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          "No mutant in "
              + results
              + " has an id that starts with '"
              + id
              + "'. Copy one from that file or from the run's summary.");
    }
    if (found.size() > 1) {
      throw new BadInputException(
          found.size() + " mutants have an id that starts with '" + id + "'. Give more of it.");
    }
    return found.get(0);
  }

  private Path export(JsonNode mutant, Path folder) throws InterruptedException {
    RunInputs inputs = RunInputs.read(out.resolve(OutputFolder.INPUTS));
    String className = mutant.path("class").asText();
    Path file = folder.resolve(className.replace('.', '/') + ".class");
    byte[] classFile =
        Export.edited(inputs.classes(), inputs.java(), className, each -> isSame(each, mutant))
            .orElseThrow(
                () ->
                    new BadInputException(
                        className
                            + " has changed since the run. Do 'mutate run' or 'mutate list' again."));
    try {
      for (Path root : inputs.classes().stream().flatMap(List::stream).toList()) {
        if (Files.exists(folder) && Files.isSameFile(root, folder)) {
          throw new BadInputException(
              "--export " + folder + " would overwrite your own class. Give another folder.");
        }
      }
      Files.createDirectories(requireNonNull(file.getParent()));
      return Files.write(file, classFile);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write " + file + " (" + failure + "). Give another folder to --export.", failure);
    }
  }

  private static boolean isSame(Mutant now, JsonNode then) {
    return now.id().equals(then.path("id").asText())
        && now.line() == then.path("line").asInt()
        && now.description().equals(then.path("description").asText());
  }
}
