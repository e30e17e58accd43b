package dev.mutate.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Mutant;
import dev.mutate.report.TerminalText;
import dev.mutate.runner.Export;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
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

  @Mixin private final LastRunOptions lastRun = new LastRunOptions();

  @Override
  public Integer call() throws InterruptedException {
    LastRun run = new LastRun(lastRun.out());
    JsonNode mutant = run.mutant(id);
    Optional<String> acceptance = acceptance(mutant, run);
    Path exported = export == null ? null : export(mutant, run.inputs(), export);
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
    if (mutant.hasNonNull("ignored")) {
      terminal.printf(
          "%-12s %s%n", "rule", TerminalText.printable(mutant.at("/ignored/rule").asText()));
    }
    JsonNode flag = mutant.path("equivalence");
    if (flag.isObject() && !flag.path("level").asText().equals("accepted")) {
      String text =
          "%s by %s: %s"
              .formatted(
                  flag.path("level").asText(),
                  flag.path("rule").asText(),
                  flag.path("reason").asText());
      terminal.printf("%-12s %s%n", "equivalence", TerminalText.printable(text));
    }
    acceptance.ifPresent(
        text -> terminal.printf("%-12s %s%n", "accepted", TerminalText.printable(text)));
    if (exported != null) {
      terminal.printf("%-12s %s%n", "exported", TerminalText.printable(exported.toString()));
    }
    return ExitCode.DONE;
  }

  /** The file comes first, since it may have changed after the run. */
  private static Optional<String> acceptance(JsonNode mutant, LastRun run) {
    for (Acceptance entry : run.acceptedFile().read().entries()) {
      if (mutant.path("id").asText().startsWith(entry.id())) {
        boolean holds = entry.methodHash().equals(mutant.path("methodHash").asText());
        return Optional.of(
            (holds ? "" : "lapsed, since its method has changed; was ")
                + acceptance(entry.equivalent(), entry.reason()));
      }
    }
    if (mutant.at("/equivalence/level").asText().equals("accepted")) {
      return Optional.of(acceptance(true, mutant.at("/equivalence/reason").asText()));
    }
    return Optional.ofNullable(mutant.at("/accepted/reason").textValue())
        .map(reason -> acceptance(false, reason));
  }

  private static String acceptance(boolean equivalent, String reason) {
    return (equivalent ? "equivalent: " : "known gap: ") + reason;
  }

  private static Path export(JsonNode mutant, RunInputs inputs, Path folder)
      throws InterruptedException {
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
