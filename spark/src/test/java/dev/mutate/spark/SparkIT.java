package dev.mutate.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar under {@code spark-submit}'s own class, in local mode. */
class SparkIT {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final List<String> CLASS_PATH =
      List.of(System.getProperty("java.class.path").split(File.pathSeparator));

  @TempDir Path folder;
  @TempDir Path outside;

  private record Exit(int code, String output) {}

  private Exit run(List<String> start, String... more) throws Exception {
    List<String> line = new ArrayList<>(start);
    line.addAll(List.of("--classes=classes", "--tests=tests", "--classpath=lib/*"));
    line.addAll(List.of(more));
    Path log = Files.createTempFile(outside, "log", "");
    ProcessBuilder command =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    command.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return new Exit(Workspace.await(command), Files.readString(log));
  }

  private Exit submit(String... options) throws Exception {
    List<String> line = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1"));
    line.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    line.addAll(
        List.of(
            "-cp",
            CLASS_PATH.stream()
                .filter(each -> !each.endsWith("mutate-spark.jar"))
                .collect(Collectors.joining(File.pathSeparator))));
    line.addAll(
        List.of(
            "org.apache.spark.deploy.SparkSubmit",
            "--master",
            "local[2,2]",
            "--conf",
            "spark.ui.enabled=false",
            System.getProperty("mutate.spark.jar"),
            "--shards=2"));
    return run(line, options);
  }

  private void compile(String output, String name, String source) throws IOException {
    Path file = Files.writeString(outside.resolve(name + ".java"), source);
    String classPath =
        folder.resolve("classes")
            + File.pathSeparator
            + String.join(File.pathSeparator, CLASS_PATH);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    classPath,
                    "-d",
                    folder.resolve(output).toString(),
                    file.toString()))
        .isZero();
  }

  private List<String> verdicts(String out) throws IOException {
    List<String> verdicts = new ArrayList<>();
    new ObjectMapper()
        .readTree(folder.resolve(out).resolve("results.json").toFile())
        .path("mutants")
        .forEach(
            each -> verdicts.add(each.path("id").asText() + " " + each.path("status").asText()));
    return verdicts;
  }

  @Test
  void givesTheVerdictsOfOneRunThoughAShardDiesOnce() throws Exception {
    Files.createDirectory(folder.resolve("lib"));
    for (String jar : CLASS_PATH) {
      String name = Path.of(jar).getFileName().toString();
      if (name.matches("(junit-|opentest4j|apiguardian).*")) {
        Files.copy(Path.of(jar), folder.resolve("lib").resolve(name));
      }
    }
    compile(
        "classes",
        "Ages",
        "public class Ages { static boolean isAdult(int age) { return age >= 18; } static int next(int age) { return age + 1; } }");
    compile(
        "tests",
        "AgesTest",
        """
        public class AgesTest {
          @org.junit.jupiter.api.Test void adult() throws Exception {
            if (new java.io.File(System.getProperty("died")).createNewFile()) {
              ProcessHandle.current().parent().get().destroyForcibly();
            }
            org.junit.jupiter.api.Assertions.assertTrue(Ages.isAdult(30));
          }
        }
        """);
    String died = "--jvm-arg=-Ddied=" + outside.resolve("died");

    Exit spark = submit(died, "--min-score", "99");

    assertThat(spark.output()).contains("ended with", "is below --min-score 99");
    assertThat(spark.code()).isEqualTo(1);
    List<String> mutate =
        List.of(
            JAVA,
            "-XX:TieredStopAtLevel=1",
            "-jar",
            System.getProperty("mutate.jar"),
            "run",
            died,
            "--jobs=1");
    assertThat(run(mutate, "--out=single").code()).isZero();
    assertThat(verdicts(".mutate"))
        .isEqualTo(verdicts("single"))
        .anyMatch(each -> each.endsWith(" killed"))
        .anyMatch(each -> each.endsWith(" survived"));
  }

  @Test
  void passesOnWhyAShardRefuses() throws Exception {
    Exit exit = submit();

    assertThat(exit.code()).isEqualTo(2);
    assertThat(exit.output()).containsOnlyOnce("mutate: ").contains("classes");
  }
}
