package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Code on which a shortcut would give a wrong verdict. The right ones are in comments on its lines.
 */
class TrapsIT {
  private static final String MARK = "// expect:";

  @TempDir Path folder;

  @Test
  void theFastPathMeetsEveryExpectation() throws Exception {
    // One mutant fills the heap, which is a share of the machine's memory.
    expectAll(sample("/traps").run("--jobs=4", "--timeout=3s", "--jvm-arg=-XX:MaxRAM=2g"), ".*");
  }

  @Test
  void stateThatTestsShareMisleadsNoVerdict() throws Exception {
    Exit exit =
        sample("/more-traps")
            .run(
                "--jobs",
                "2",
                "--timeout",
                "3s",
                "--jvm-arg",
                "-Dtraps.port=" + freePort(),
                "--jvm-arg",
                "-Dtraps.otherPort=" + freePort());

    expectAll(exit, ".*");
    JsonNode leftOut = exit.results().path("leftOutTests");
    assertThat(leftOut.findValuesAsText("name"))
        .containsExactly("moretraps.FlakyTest#sometimesFails");
    assertThat(leftOut.path(0).path("flaky").asBoolean()).isTrue();
    assertThat(exit.out()).containsPattern("FlakyTest#sometimesFails +failed \\d+ of \\d+ runs");
  }

  @Test
  void quarantinesEachFlakyTestOfAClassThatRunsWhole() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                "package shop; class Till { static int due(int a, int b) { return a * b + a / b - a % b; } }")
            .test(
                """
                package shop;
                import java.nio.file.*;
                import org.junit.jupiter.api.*;
                @TestMethodOrder(MethodOrderer.MethodName.class)
                class TillTest {
                  static void failNowAndThen(String name) throws Exception {
                    Till.due(7, 3);
                    Path runs = Files.writeString(Path.of(name), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    Assertions.assertNotEquals(0, Files.size(runs) % 3);
                  }
                  @Test void first() throws Exception { failNowAndThen("first.txt"); }
                  @Test void second() throws Exception { failNowAndThen("second.txt"); }
                  @Test void steady() { Till.due(7, 3); }
                }
                """)
            .compile()
            .run()
            .expect(0);

    assertThat(exit.results().path("leftOutTests").findValuesAsText("name"))
        .containsExactlyInAnyOrder("shop.TillTest#first", "shop.TillTest#second");
    assertThat(exit.verdicts()).isNotEmpty().allMatch(verdict -> verdict.endsWith(" survived"));
  }

  /** The reference takes seconds for each mutant, so it gets one trap of each kind of verdict. */
  @Test
  void theReferenceAgrees() throws Exception {
    List<String> traps = List.of("ExitCall", "MemoCache", "ThrowingCall", "EndlessLoop");
    List<String> options = new ArrayList<>(List.of("--isolation", "full", "--timeout", "1s"));
    traps.forEach(
        name ->
            options.addAll(
                List.of(
                    "--include", "traps." + name, "--include-tests", "traps." + name + "Test")));

    expectAll(
        sample("/traps").withTwoJobs().run(options.toArray(String[]::new)),
        ".*/(" + String.join("|", traps) + ").java");
  }

  @Test
  void aPortThatStaysBoundLetsOnlyOneJvmRun() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(Ages.SOURCE)
            .test(
                """
                package shop;
                import java.net.*;
                class AgesTest {
                  static ServerSocket server;
                  @org.junit.jupiter.api.Test void adultsPayInFull() throws Exception {
                    if (server == null) server = new ServerSocket(%d, 1, InetAddress.getLoopbackAddress());
                    if (Ages.fare(30) != 10 || Ages.fare(18) < 5) throw new AssertionError("wrong fare");
                  }
                }
                """
                    .formatted(freePort()))
            .compile()
            .run("--jobs", "2");

    Ages.expectVerdicts(exit);
    assertThat(exit.err()).contains("only one JVM runs at a time");
  }

  private Sample sample(String name) throws Exception {
    return new Sample(folder, Libraries.JUNIT_5_14, Libraries.VINTAGE, Libraries.MOCKITO)
        .resources(name)
        .compile();
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private void expectAll(Exit exit, String files) throws IOException {
    Map<String, Set<String>> found = new HashMap<>();
    for (JsonNode mutant : exit.expect(0).mutants()) {
      String place =
          mutant.path("file").asText()
              + ":"
              + mutant.path("line")
              + " "
              + mutant.path("operator").asText();
      found.computeIfAbsent(place, key -> new TreeSet<>()).add(mutant.path("status").asText());
    }
    Map<String, String> expected = expectations(files);
    List<String> wrong = new ArrayList<>();
    expected.forEach(
        (place, verdict) -> {
          Set<String> allowed =
              verdict.equals("detected") ? Set.of("killed", "timed-out") : Set.of(verdict);
          if (!found.containsKey(place) || !allowed.containsAll(found.get(place))) {
            wrong.add(place + " should be " + verdict + ", not " + found.get(place));
          }
        });
    assertThat(expected).isNotEmpty();
    assertThat(wrong).isEmpty();
  }

  /** Each {@code OPERATOR=VERDICT} holds for every mutant of that operator on its line. */
  private Map<String, String> expectations(String files) throws IOException {
    Path root = folder.resolve("src/main/java");
    Map<String, String> expected = new TreeMap<>();
    for (Path source : Sample.filesIn(root)) {
      String file = root.relativize(source).toString().replace(File.separatorChar, '/');
      List<String> lines = file.matches(files) ? Files.readAllLines(source) : List.of();
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).contains(MARK)) {
          for (String claim : lines.get(i).split(MARK)[1].strip().split(" ")) {
            expected.put(file + ":" + (i + 1) + " " + claim.split("=")[0], claim.split("=")[1]);
          }
        }
      }
    }
    return expected;
  }
}
