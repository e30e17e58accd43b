package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual's page on relations. */
class RelationDocsIT {
  private static final Path PAGE =
      Path.of(System.getProperty("mutate.checkout"), "docs", "relations.md");

  @TempDir Path folder;

  /** The text of each fenced block in a language, or with none. */
  static List<String> blocks(Path page, String language) throws IOException {
    return Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$")
        .matcher(Files.readString(page))
        .results()
        .filter(block -> block.group(1).equals(language))
        .map(block -> block.group(2))
        .toList();
  }

  @Test
  void itsRelationsHoldAndItsPlantedBugShowsAsPrinted() throws Exception {
    Sample sample = new Sample(folder);
    for (String source : blocks(PAGE, "java")) {
      sample = source.contains("dev.mutate") ? sample.test(source) : sample.main(source);
    }
    String api = Command.run(folder, "relations", "classpath").expect(0).out().strip();
    Sample.filesIn(folder.resolve(".mutate")).stream()
        .filter(file -> api.contains(file.toString()))
        .forEach(sample::library);
    String[] check = {
      "relations", "check", "--classes", "classes", "--tests", "tests", "--classpath", api
    };

    sample.compile();
    assertThat(Command.run(folder, check).expect(0).out())
        .contains("9 relations with seed 1: 9 hold");

    sample.edit(Bills.FILE, "Math.min(cheapest, price)", "price").compile();
    assertThat(Command.run(folder, check).expect(1).out()).contains(blocks(PAGE, "").get(0));
  }
}
