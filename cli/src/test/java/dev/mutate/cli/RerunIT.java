package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each class of the fixture meets one kind of change, which turns one of its verdicts. */
class RerunIT {
  private static final String RESOURCE = "tests/reruns/low.txt";
  private static final String EDGE_TEST = "@Test void edge() { assertFalse(%s.isOver(10)); }";

  @TempDir static Path original;
  private static Exit first;

  @TempDir Path folder;
  private Sample sample;

  @BeforeAll
  static void runOnce() throws Exception {
    first =
        new Sample(original, Libraries.JUNIT_5_14)
            .withTwoJobs()
            .resources("/reruns")
            .file(RESOURCE, "5")
            .compile()
            .run()
            .expect(0);
  }

  /** As a CI cache would be restored in another folder. */
  @BeforeEach
  void copy() throws IOException {
    sample = new Sample(folder, Libraries.JUNIT_5_14).withTwoJobs().copy(original);
  }

  @Test
  void commentsAndMovedMethodsRunNoTestAndLinesFollow() throws Exception {
    String limit = "  static int limit() {\n    return 10;\n  }\n";
    sample
        .edit(main("Callee"), limit, "// A comment.\n")
        .edit(main("Callee"), "  }\n}", "  }\n" + limit + "}");
    Exit exit =
        sample.edit(test("Callee"), "class", "\n\n// More.\nclass").compile("-g").run().expect(0);

    assertThat(judged(exit)).isEmpty();
    assertThat(exit.err()).doesNotContain("Running");
    assertThat(exit.out())
        .contains(first.mutants().size() + " verdicts reused.", "same score, 0 new survivors");
    assertThat(
            exit.mutants().stream()
                .filter(
                    each ->
                        each.path("method").asText().equals("limit")
                            && name(each).equals("Callee")))
        .extracting(each -> each.path("line").asInt())
        .containsExactly(11);
    assertThat(Files.readString(folder.resolve(".mutate/history.db"), StandardCharsets.ISO_8859_1))
        .doesNotContain(original.toString());
  }

  @Test
  void changesToCodeTurnTheVerdictsThatTheyShould() throws Exception {
    sample
        .edit(main("Callee"), "return 10", "return 5")
        .edit(main("Overridden"), "Overridden {}", "Overridden { int twice(int x) { return 6; } }")
        .edit(main("Supertype"), "class Item", "class Item implements Cloneable")
        .edit(main("Constant"), "MOST = 10", "MOST = 5")
        .edit(main("Annotated"), "@Limit(10)", "@Limit(5)")
        .edit(main("Initialized"), "{10}", "{5}")
        .edit(main("Detour"), "\"many\"", "\"one\"");

    Exit exit =
        expectAsClean(
            "Callee", "Overridden", "Supertype", "Constant", "Annotated", "Initialized", "Detour");
    assertThat(exit.out()).contains("for changed code");
  }

  @Test
  void changesToTestsDoSoToo() throws Exception {
    sample
        .edit(test("Weakened"), "isOver(10)", "isOver(5)")
        .edit("src/test/java/reruns/Values.java", "5", "10")
        .edit(test("Added"), "// room", EDGE_TEST.formatted("Added"))
        .edit(test("Deleted"), EDGE_TEST.formatted("Deleted"), "")
        .edit(
            test("Disabled"), "@Test void edge", "@org.junit.jupiter.api.Disabled @Test void edge")
        .edit(
            test("ZzzLast"),
            "// room",
            "@Test void isOpen() { assertEquals(\"6\", System.getProperty(\"gate\")); }");

    Exit exit = expectAsClean("Weakened", "Helped", "Added", "Deleted", "Disabled", "Leaky");
    assertThat(exit.results().at("/change/newSurvivors")).hasSize(3);
    assertThat(exit.results().at("/change/newlyKilled")).isNotEmpty();
  }

  @Test
  void changesToDataDoSoToo() throws Exception {
    sample
        .file(RESOURCE, "10")
        .file("data/low.txt", "10")
        .file("data/edge", "")
        .file("data/plugins/two", "")
        .file("data/unread.txt", "");

    assertThat(expectAsClean("Resource", "DataFile", "AbsentFile", "Listed").out())
        .contains("for a changed resource, file or variable");
  }

  @Test
  void workThatADeletedTestDidOncePassesToTheNext() throws Exception {
    Exit exit =
        sample
            .edit(test("AaaFirst"), "@Test void fillsTheCache() { Cached.limit(); }", "")
            .compile()
            .run()
            .expect(0);

    assertThat(statuses(exit)).isEqualTo(statuses(first));
  }

  @Test
  void aNarrowRunKeepsTheOtherVerdicts() throws Exception {
    sample
        .edit(main("Callee"), "return 10", "return 11")
        .compile()
        .run("--include", "reruns.Callee")
        .expect(0);
    Exit exit = sample.run("--fail-on-new-survivors").expect(0);

    assertThat(statuses(exit)).isEqualTo(statuses(first));
    assertThat(exit.mutants())
        .filteredOn(each -> each.path("status").asText().equals("killed"))
        .allMatch(each -> each.path("reused").asBoolean());
  }

  @Test
  void aLibraryOrAnOptionInvalidatesAll() throws Exception {
    String[] narrow = {"--include", "reruns.Bystander", "--classpath", "library"};
    sample.file("library/settings.txt", "one");
    assertThat(sample.run(narrow).expect(0).out())
        .contains("0 verdicts reused. Judged now: 4 for a changed library.");
    assertThat(
            sample
                .run(
                    Stream.concat(Stream.of(narrow), Stream.of("--jvm-arg=-Dmode=2"))
                        .toArray(String[]::new))
                .expect(0)
                .out())
        .contains("4 for a changed option");
  }

  /** Checks that just these classes' verdicts turned, and that no other kill was run again. */
  private Exit expectAsClean(String... turned) throws Exception {
    Exit rerun = sample.compile().run().expect(0);
    Map<String, String> clean = statuses(sample.run("--out", "clean").expect(0));
    Map<String, String> before = statuses(first);

    assertThat(statuses(rerun)).as(rerun.out()).isEqualTo(clean);
    assertThat(
            rerun.mutants().stream()
                .filter(each -> !each.path("status").asText().equals(before.get(key(each))))
                .map(RerunIT::name)
                .distinct())
        .containsExactlyInAnyOrder(turned);
    assertThat(
            judged(rerun)
                .filter(each -> each.path("status").asText().equals("killed"))
                .map(RerunIT::name))
        // One of its kills needs the whole suite, and so depends on the tests before the killer.
        .filteredOn(name -> !name.equals("Cached"))
        .isSubsetOf(turned);
    return rerun;
  }

  private static Stream<JsonNode> judged(Exit exit) throws IOException {
    return exit.mutants().stream().filter(each -> !each.path("reused").asBoolean());
  }

  private static Map<String, String> statuses(Exit exit) throws IOException {
    return exit.mutants().stream()
        .collect(Collectors.toMap(RerunIT::key, each -> each.path("status").asText()));
  }

  private static String key(JsonNode mutant) {
    return name(mutant) + " " + mutant.path("operator").asText() + " " + mutant.path("id").asText();
  }

  private static String name(JsonNode mutant) {
    return mutant.path("file").asText().replaceAll("reruns/|\\.java", "");
  }

  private static String main(String name) {
    return "src/main/java/reruns/" + name + ".java";
  }

  private static String test(String name) {
    return "src/test/java/reruns/" + name + "Test.java";
  }
}
