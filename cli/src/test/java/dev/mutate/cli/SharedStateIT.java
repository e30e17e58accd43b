package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes that reach a verdict by a way round: through other tests, other mutants or a name. */
class SharedStateIT {
  private static final String TEST =
      """
      package %s;
      import static org.junit.jupiter.api.Assertions.*;
      class %s { @org.junit.jupiter.api.Test void test() throws Exception { %s } %s }
      """;

  private static final String FEE =
      """
      package %s;
      import java.util.*;
      class Fee {
        %s
        static int fee() throws Exception { return %s ? big(3) : 1; }
        static int big(int n) { return n * 2; }
      }
      """;

  @TempDir Path folder;

  private Sample sample;

  @BeforeEach
  void start() {
    sample = new Sample(folder, Libraries.JUNIT_5_14).withTwoJobs();
  }

  private void test(String name, String type, String code) throws IOException {
    sample.test(TEST.formatted(name, type, code, ""));
  }

  /** A package whose {@code big} is covered only once the condition holds. */
  private void fee(String name, String fields, String condition) throws IOException {
    sample.main(FEE.formatted(name, fields, condition));
    test(name, "BTest", "assertTrue(Fee.fee() > 0);");
  }

  private void edit(String name, String from, String to) throws IOException {
    sample.edit("src/test/java/" + name + "/ATest.java", from, to);
  }

  @Test
  void throughFieldsFoldersAndNames() throws Exception {
    sample.main(
        "package cancelling; class Codec { static int in(int x) { return x + 7; } static int out(int x) { return x - 7; } static int v() { return 1; } }");
    test("cancelling", "ATest", "Codec.v(); assertTrue(Codec.out(Codec.in(30)) > 10);");
    sample.main(
        "package field; class Fee { static int floor; static int fee(int n) { return n + 2; } }");
    test("field", "ATest", "Fee.floor = 10;");
    test("field", "BTest", "assertTrue(Fee.fee(10) >= Fee.floor);");
    fee("initializer", "static boolean on;", "on");
    sample.test(TEST.formatted("initializer", "ATest", "", "static { Fee.on = false; }"));
    fee(
        "property",
        "static final boolean ON = Boolean.getBoolean(\"on\"); static void load() {}",
        "ON");
    test(
        "property",
        "ATest",
        "System.setProperty(\"on\", \"false\"); Fee.load(); System.clearProperty(\"on\");");
    fee(
        "nested",
        "static final Map<String, List<Integer>> M = Map.of(\"a\", new ArrayList<>());",
        "M.get(\"a\").contains(2)");
    test("nested", "ATest", "Fee.M.get(\"a\").add(1);");
    fee(
        "listed",
        "",
        "java.nio.file.Files.createDirectories(java.nio.file.Path.of(\"data\")).toFile().list().length > 1");
    fee(
        "named",
        "static boolean lacks() { try { return Class.forName(\"named.Marker\") == null; } catch (ClassNotFoundException e) { return true; } }",
        "lacks()");
    Map<String, String> before =
        statuses(
            sample.main("package named; class Marker {}").file("data/one", "").compile().run());

    sample.edit("src/main/java/cancelling/Codec.java", "return 1", "return 2").file("data/two", "");
    edit("cancelling", "> 10", "== 30");
    edit("field", "= 10", "= 1");
    edit("initializer", "false", "true");
    edit("property", "false", "true");
    edit("nested", "add(1)", "add(2)");
    Files.delete(folder.resolve("src/main/java/named/Marker.java"));
    Files.delete(folder.resolve("classes/named/Marker.class"));

    expectAsClean(
        before, "cancelling", "field", "initializer", "property", "nested", "listed", "named");
  }

  @Test
  void throughASettingThatStays() throws Exception {
    fee("number", "", "Integer.getInteger(\"limit\", 0) > 10");
    test("number", "ATest", "System.setProperty(\"limit\", \"5\");");
    Map<String, String> before = statuses(sample.compile().run());

    edit("number", "5", "50");

    expectAsClean(before, "number");
  }

  @Test
  void throughATestThatNoLongerTidiesUp() throws Exception {
    sample.main(
        "package tidy; class Mode { static void work() { System.setProperty(\"busy\", \"y\"); System.clearProperty(\"busy\"); } }");
    test("tidy", "ATest", "Mode.work();");
    test("tidy", "BTest", "System.clearProperty(\"busy\");");
    test("tidy", "CTest", "assertNull(System.getProperty(\"busy\"));");
    Map<String, String> before = statuses(sample.compile().run());

    Files.delete(folder.resolve("src/test/java/tidy/BTest.java"));
    Files.delete(folder.resolve("tests/tidy/BTest.class"));

    expectAsClean(before, "tidy");
  }

  private void expectAsClean(Map<String, String> before, String... turned) throws Exception {
    Map<String, String> rerun = statuses(sample.compile().run());

    assertThat(rerun).isEqualTo(statuses(sample.run("--out", "clean")));
    assertThat(rerun.keySet())
        .filteredOn(key -> !rerun.get(key).equals(before.get(key)))
        .map(key -> key.substring(0, key.indexOf('.')))
        .containsOnly(turned);
  }

  private static Map<String, String> statuses(Exit exit) throws IOException {
    return exit.expect(0).mutants().stream()
        .collect(
            Collectors.toMap(
                each -> each.path("class").asText() + " " + each.path("id").asText(),
                each -> each.path("status").asText()));
  }
}
