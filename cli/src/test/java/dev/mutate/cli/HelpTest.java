package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
  @Test
  void everyCommandHasAnExampleOfItsOwn() {
    assertThat(below(Main.commandLine()))
        .allSatisfy(
            command ->
                assertThat(command.getUsageMessage())
                    .containsPattern(
                        "(?s)Examples?:.*" + command.getCommandSpec().qualifiedName()));
  }

  private static Stream<CommandLine> below(CommandLine command) {
    return Stream.concat(
        Stream.of(command), command.getSubcommands().values().stream().flatMap(HelpTest::below));
  }
}
