package dev.mutate.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Sets of jars for sample projects. The build copies them into the folders named here. */
enum Libraries {
  JUNIT_4("junit-4"),
  JUNIT_5_8("junit-5.8", "common"),
  JUNIT_5_11("junit-5.11", "common"),
  JUNIT_5_14("junit-5.14", "common"),
  JUNIT_6("junit-6", "common"),
  TESTNG("testng"),
  JACOCO_AGENT("jacoco"),
  // The rest go with JUNIT_5_14.
  LAUNCHER("launcher"),
  VINTAGE("vintage", "junit-4"),
  MOCKITO("mockito"),
  JQWIK("jqwik"),
  RELATIONS("relations", "jqwik"),
  SPRING_BOOT("spring-boot");

  private final List<String> folders;

  Libraries(String... folders) {
    this.folders = List.of(folders);
  }

  List<Path> jars() {
    return folders.stream().flatMap(Libraries::jarsIn).sorted().toList();
  }

  private static Stream<Path> jarsIn(String name) {
    File folder = new File(System.getProperty("mutate.libraries"), name);
    return Arrays.stream(Objects.requireNonNull(folder.listFiles(), "Run mvn verify for " + folder))
        .map(File::toPath);
  }
}
