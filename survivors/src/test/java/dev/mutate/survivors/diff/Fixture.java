package dev.mutate.survivors.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A source file in the unnamed package, with a class of its name. */
record Fixture(String name, String source, boolean isJava8) {
  static List<Fixture> all() throws IOException {
    List<Fixture> fixtures = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/diffs"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String name = file.getFileName().toString().replace(".java", "");
        boolean isJava8 = file.endsWith(Path.of("java8", name + ".java"));
        fixtures.add(new Fixture(name, Files.readString(file), isJava8));
      }
    }
    return fixtures;
  }

  List<Toolchain> toolchains() {
    return Stream.of(Toolchain.values()).filter(each -> isJava8 || !each.isFor8()).toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
