package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Hash;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A compiler and the folders of fixtures that it compiles. */
public enum Toolchain {
  JAVAC_8("java8"),
  JAVAC_9("java8"),
  JAVAC_11("java8"),
  JAVAC_OF_THE_BUILD("java8"),
  JAVAC_21("java8", "java21"),
  JAVAC_25("java8", "java21"),
  ECJ_FOR_8("java8"),
  ECJ_FOR_21("java8", "java21"),
  LOMBOK("lombok"),
  LOMBOK_WITHOUT_ITS_ANNOTATION("lombok"),
  KOTLIN("kotlin");

  private static final Path FIXTURES = Path.of("src/test/resources/compilers");
  private static final Path CACHE = Path.of("target/compiled-fixtures");
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String JAVAC = "com.sun.tools.javac.Main -g --release 17";
  private static final String ECJ = "org.eclipse.jdt.internal.compiler.batch.Main -g -proc:none";
  private static final String KOTLINC =
      "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-stdlib -no-reflect";

  private final String folders;

  Toolchain(String... folders) {
    this.folders = String.join(" ", folders);
  }

  List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String folder : folders.split(" ")) {
      try (Stream<Path> files = Files.list(FIXTURES.resolve(folder))) {
        files.sorted().forEach(sources::add);
      }
    }
    return sources;
  }

  /**
   * Maven supplies no other javac, so their class files are kept: see the script {@code remake}.
   */
  public Program compile(Path scratch) throws IOException, InterruptedException {
    return switch (this) {
      case JAVAC_8, JAVAC_9, JAVAC_11, JAVAC_21, JAVAC_25 -> kept(name().replace("JAVAC_", ""));
      case JAVAC_OF_THE_BUILD -> run(JAVAC + " -proc:none", sources(), scratch);
      case ECJ_FOR_8 -> run(ECJ + " -8", sources(), scratch);
      case ECJ_FOR_21 -> run(ECJ + " -21", sources(), scratch);
      case LOMBOK, LOMBOK_WITHOUT_ITS_ANNOTATION -> runLombok(scratch);
      case KOTLIN -> run(KOTLINC, sources(), scratch, "-cp", jar("kotlin-stdlib"));
    };
  }

  /** Lombok looks for its configuration beside the sources. */
  private Program runLombok(Path scratch) throws IOException, InterruptedException {
    List<Path> copies = new ArrayList<>();
    for (Path source : sources()) {
      copies.add(Files.copy(source, scratch.resolve(source.getFileName())));
    }
    Files.writeString(
        scratch.resolve("lombok.config"),
        "lombok.addLombokGeneratedAnnotation = " + (this == LOMBOK));
    return run(JAVAC, copies, scratch, "-cp", jar("lombok"), "-processorpath", jar("lombok"));
  }

  private static String jar(String artifact) {
    return Stream.of(CLASS_PATH.split(File.pathSeparator))
        .filter(entry -> Path.of(entry).getFileName().toString().startsWith(artifact + "-"))
        .findFirst()
        .orElseThrow();
  }

  /** The result is kept until an input changes, since Mutate sets a test up for each mutant. */
  private Program run(String compiler, List<Path> sources, Path scratch, String... options)
      throws IOException, InterruptedException {
    List<Object> inputs = new ArrayList<>(List.of(compiler, Runtime.version(), List.of(options)));
    Stream.of("ecj", "kotlin-compiler").map(Toolchain::jar).forEach(inputs::add);
    for (Path source : sources) {
      inputs.addAll(List.of(source.getFileName(), Files.readString(source)));
    }
    Path kept = CACHE.resolve(name() + "-" + Hash.hex(Hash.inOrder(inputs.stream())));
    if (!Files.exists(kept)) {
      Path classes = Files.createTempDirectory(Files.createDirectories(CACHE), "unfinished");
      launch(compiler, sources, classes, scratch.resolve("log"), options);
      Files.move(classes, kept);
    }
    return read(kept);
  }

  /** In a JVM of its own, since Lombok and Kotlin change the one that they run in. */
  private static void launch(
      String compiler, List<Path> sources, Path classes, Path log, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", CLASS_PATH));
    command.addAll(List.of(compiler.split(" ")));
    command.addAll(List.of(options));
    command.addAll(List.of("-nowarn", "-d", classes.toString()));
    sources.forEach(source -> command.add(source.toString()));
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    assertThat(process.waitFor()).as(Files.readString(log)).isZero();
  }

  private static Program kept(String version) throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(FIXTURES.resolve("javac/" + version + ".jar"))) {
      return read(jar.getPath("/"));
    }
  }

  private static Program read(Path folder) throws IOException {
    Map<String, byte[]> classFiles = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        classFiles.put(
            file.getFileName().toString().replace(".class", ""), Files.readAllBytes(file));
      }
    }
    return new Program(classFiles).withAllOperators();
  }
}
