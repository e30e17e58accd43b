package dev.mutate.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A made-up project: many like classes, each with tests that kill most of its mutants. */
final class Generated {
  static final int MUTANTS_IN_A_CLASS = 100;

  private static final int METHODS = 10;
  private static final int CLASSES_IN_A_PACKAGE = 50;

  /** It has ten mutants. */
  private static final String METHOD =
      """
        public static int f%1$d(int a, int b) {
          if (a > b) {
            return Shared.twice(a) - b * %2$d;
          }
          return a + b / %2$d + (a ^ b);
        }
      """;

  private static final String TEST =
      """
        @Test
        void f%1$d() {
          assertEquals(%3$d, C%4$d.f%1$d(9000, 70));
          assertEquals(%5$d, C%4$d.f%1$d(70, 9000));
          %6$s
        }
      """;

  private Generated() {}

  /** Writes the sources to "src", and compiles them to "classes" and "tests". */
  static void write(Path root, int classes, List<Path> libraries) throws IOException {
    List<Path> main =
        new ArrayList<>(
            List.of(
                source(
                    root,
                    "src",
                    "made",
                    "Shared",
                    "public static int twice(int a) { return Math.multiplyExact(2, a); }")));
    List<Path> tests = new ArrayList<>();
    for (int type = 0; type < classes; type++) {
      StringBuilder code = new StringBuilder();
      StringBuilder checks = new StringBuilder();
      for (int method = 0; method < METHODS; method++) {
        int k = 3 + (type + method) % 50;
        code.append(METHOD.formatted(method, k));
        // One test meets the boundary and asserts nothing there, which leaves a survivor to
        // confirm.
        String loose = method == 0 ? "C%d.f0(5, 5);".formatted(type) : "";
        checks.append(
            TEST.formatted(method, k, 18000 - 70 * k, type, 70 + 9000 / k + (70 ^ 9000), loose));
      }
      String home = "made.p" + type / CLASSES_IN_A_PACKAGE;
      main.add(source(root, "src", home, "C" + type, code.toString()));
      tests.add(source(root, "test-src", home, "C" + type + "Test", checks.toString()));
    }
    compile(main, root.resolve("classes"), List.of());
    compile(
        tests,
        root.resolve("tests"),
        Stream.concat(Stream.of(root.resolve("classes")), libraries.stream()).toList());
  }

  private static Path source(Path root, String set, String home, String name, String body)
      throws IOException {
    String imports =
        name.endsWith("Test")
            ? "import static org.junit.jupiter.api.Assertions.assertEquals;\nimport org.junit.jupiter.api.Test;"
            : "import made.Shared;";
    Path folder = Files.createDirectories(root.resolve(set).resolve(home.replace('.', '/')));
    return Files.writeString(
        folder.resolve(name + ".java"),
        "package %s;%n%s%npublic class %s {%n%s}%n".formatted(home, imports, name, body));
  }

  private static void compile(List<Path> sources, Path output, List<Path> classPath) {
    Stream<String> options =
        Stream.of(
            "-g",
            "-proc:none",
            "-d",
            output.toString(),
            "-cp",
            classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    if (ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                Stream.concat(options, sources.stream().map(Path::toString)).toArray(String[]::new))
        != 0) {
      throw new BenchmarkException("The generated project does not compile into " + output);
    }
  }
}
