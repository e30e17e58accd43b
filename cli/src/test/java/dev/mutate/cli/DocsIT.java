package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class DocsIT {
  private static final Path CHECKOUT = Path.of(System.getProperty("mutate.checkout"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theWorkflowPassesActionlint(int index) throws Exception {
    Programs.require("actionlint");
    Files.writeString(
        folder.resolve("mutate.yml"),
        RelationDocsIT.blocks(CHECKOUT.resolve("docs/ci.md"), "yaml").get(index));

    assertThat(Command.program(folder, "actionlint", "mutate.yml").expect(0).out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"builds", "ci", "getting-started", "pit", "suggest"})
  void aGuideNamesOnlyFlagsThatExist(String page) throws Exception {
    CommandLine mutate = Values.teach(new CommandLine(Main.class));
    List<String> flags =
        mutate.getSubcommands().values().stream()
            .flatMap(command -> command.getCommandSpec().optionsMap().keySet().stream())
            .toList();
    String text =
        Files.readString(CHECKOUT.resolve("docs/" + page + ".md"))
            .replaceAll(".*(git clone|spark-submit|--shards ).*", "");

    assertThat(
            Pattern.compile("(?<=[ `])--[a-z][a-z-]*")
                .matcher(text)
                .results()
                .map(MatchResult::group))
        .isNotEmpty()
        .isSubsetOf(flags);
  }
}
