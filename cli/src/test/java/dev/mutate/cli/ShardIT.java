package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardIT {
  private static final String TEST = "src/test/java/shop/AgesTest.java";

  @TempDir Path folder;

  private static Sample ages(Path in) throws IOException {
    return new Sample(in, Libraries.JUNIT_5_14)
        .main(
            """
            package shop;
            public class Ages {
              public static boolean isAdult(int age) { return age >= 18 && age < 150; }
              public static int next(int age) { return age + 1; }
              public static int half(int age) { return age / 2; }
            }
            """)
        .main(
            "package shop; public class Names { public static int size(String name) { return name.length(); } }")
        .test(
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            class AgesTest {
              @org.junit.jupiter.api.Test void adult() { assertTrue(Ages.isAdult(30)); assertFalse(Ages.isAdult(3)); }
              @org.junit.jupiter.api.Test void next() { assertEquals(31, Ages.next(30)); Ages.half(8); }
            }
            """)
        .compile("-g");
  }

  private Exit merge(String... words) throws Exception {
    return Command.run(
        folder, Stream.concat(Stream.of("merge"), Stream.of(words)).toArray(String[]::new));
  }

  private static List<String> facts(Exit exit) throws IOException {
    return exit.mutants().stream()
        .map(
            each ->
                Stream.of("id", "status", "diff", "equivalence")
                    .map(field -> each.path(field).toString())
                    .collect(Collectors.joining()))
        .toList();
  }

  @Test
  void shardsOfOtherCheckoutsGiveTheResultAndTheHistoryOfOneRun() throws Exception {
    String sources = "--sources=src/main/java";
    Sample here = ages(folder);
    Sample there = ages(Files.createDirectory(folder.resolve("there")));
    Files.writeString(folder.resolve("mutate.toml"), "min-score = 100");
    Exit single = here.run(sources, "--out", "single").expect(1);
    Exit first = here.run(sources, "--shard=0/2", "--out", "a").expect(0);
    there.run(sources, "--shard=1/2", "--out=../b", "--history=kept.db").expect(0);
    assertThat(first.out()).contains("This is shard 0/2").doesNotContain("--since");
    assertThat(first.mutants()).hasSize((single.mutants().size() + 1) / 2);

    Exit merged = merge("b", "a").expect(1);

    assertThat(facts(merged)).isEqualTo(facts(single));
    assertThat(merged.results().path("summary")).isEqualTo(single.results().path("summary"));
    assertThat(merged.out()).doesNotContain("there", "shard");
    assertThat(Command.run(folder, "show").expect(0).out()).contains("Ages.java");
    Files.delete(folder.resolve("mutate.toml"));
    JsonNode again = here.run(sources).expect(0).results().path("summary");
    assertThat(again.path("reused")).isEqualTo(again.path("total"));

    here.edit(TEST, "assertEquals(31, Ages.next(30));", "Ages.next(30);").compile("-g");
    here.run(sources, "--shard=0/2", "--out=a").expect(0);
    merge("a", "b").expectRefusal(2, "do not match", "their tests");
    here.run(sources, "--shard=1/2", "--out=b").expect(0);
    assertThat(merge("a", "b", "--fail-on-new-survivors").expect(1).err())
        .contains("2 survivors are new");
  }

  @Test
  void joinsModulesAndRefusesWhatMakesNoWhole() throws Exception {
    ages(folder);
    for (String options :
        List.of(
            "a --shard=0/3",
            "b --shard=1/3",
            "half --shard=1/2",
            "math --shard=2/3 --operators=math",
            "ages --include=*.Ages",
            "names --include=*.Names")) {
      Command.run(folder, ("list --classes classes --out " + options).split(" ")).expect(0);
    }

    merge("a", "b").expectRefusal(2, "Shard 2/3 is missing");
    merge("a", "b", "a").expectRefusal(2, "Shard 0/3 is repeated");
    merge("a", "half").expectRefusal(2, "number of shards");
    merge("a", "b", "math").expectRefusal(2, "choice of mutants");
    merge("a", "ages").expectRefusal(2, "ages is no shard");
    merge("a", "nowhere").expectRefusal(2, "nowhere", "missing");
    merge("ages", "ages").expectRefusal(2, "shop.Ages are repeated");
    merge("ages", "names", "--out=ages").expectRefusal(2, "another --out");
    assertThat(folder.resolve(".mutate")).doesNotExist();

    assertThat(merge("names", "ages").expect(0).verdicts())
        .startsWith("isAdult boundary pending")
        .endsWith("size return-constant pending");
  }
}
