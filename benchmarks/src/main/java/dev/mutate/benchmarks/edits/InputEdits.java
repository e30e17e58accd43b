package dev.mutate.benchmarks.edits;

import static dev.mutate.benchmarks.edits.Snapshot.LIB;
import static dev.mutate.benchmarks.edits.Snapshot.TESTS;
import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Edits to what is no source: data files, libraries and options. */
final class InputEdits {
  private InputEdits() {}

  static Stream<Change> changeData(Places places) {
    return dataFiles(places)
        .map(
            file ->
                new Change(
                    file.name() + " gets another line",
                    places
                        .snapshot()
                        .with(new ProjectFile(file.path(), file.text() + "\nAnother line\n"))));
  }

  static Stream<Change> deleteData(Places places) {
    return dataFiles(places)
        .map(file -> new Change(file.name() + " is deleted", places.snapshot().without(file)));
  }

  /** Tests name some files in order to find them missing. */
  static Stream<Change> createMissingFiles(Places places) {
    List<ProjectFile> files =
        literals(places)
            .filter(text -> text.matches("[a-z][a-z-]+\\.[a-z]{3,4}"))
            .distinct()
            .map(name -> new ProjectFile(name, "Present\n"))
            .toList();
    return files.isEmpty()
        ? Stream.empty()
        : Stream.of(
            new Change(
                "The " + files.size() + " bare file names in tests now exist",
                places.snapshot().replacing(List.of(), files)));
  }

  private static Stream<ProjectFile> dataFiles(Places places) {
    List<String> literals = literals(places).toList();
    return places
        .shuffled(places.snapshot().under("src/test/resources/").stream())
        .filter(
            file -> literals.stream().anyMatch(text -> ("/" + text).endsWith("/" + file.name())));
  }

  private static Stream<String> literals(Places places) {
    return places.all(TESTS, StringLiteralExpr.class).map(StringLiteralExpr::getValue);
  }

  /** JUnit's jars stay, since they work only in like versions. */
  static Stream<Change> swapLibraries(Places places, List<Path> others) throws IOException {
    List<ProjectFile> gone = new ArrayList<>();
    List<ProjectFile> added = new ArrayList<>();
    for (ProjectFile jar : places.snapshot().under(LIB)) {
      for (Path other : others) {
        String name = other.getFileName().toString();
        if (artifact(name).equals(artifact(jar.name()))
            && !name.equals(jar.name())
            && !name.startsWith("junit")) {
          gone.add(jar);
          added.add(new ProjectFile(LIB + name, Files.readAllBytes(other)));
        }
      }
    }
    String names = added.stream().map(ProjectFile::name).collect(joining(", "));
    return added.isEmpty()
        ? Stream.empty()
        : Stream.of(
            new Change("Another version: " + names, places.snapshot().replacing(gone, added)));
  }

  private static String artifact(String jar) {
    return jar.replaceFirst("-\\d.*", "");
  }

  /** As when a snapshot version is built again. */
  static Stream<Change> rebuildLibrary(Places places) {
    return places
        .shuffled(places.snapshot().under(LIB).stream())
        .map(
            jar ->
                new Change(
                    jar.name() + " gets another entry and keeps its name",
                    places
                        .snapshot()
                        .with(new ProjectFile(jar.path(), withAnotherEntry(jar.bytes())))));
  }

  private static byte[] withAnotherEntry(byte[] jar) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar));
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        in.transferTo(out);
      }
      out.putNextEntry(new ZipEntry("rebuilt.properties"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Stream<Change> excludeTests(Places places) {
    return places
        .killerClasses()
        .flatMap(
            type ->
                addOption(places, "--exclude-tests=" + type.getFullyQualifiedName().orElseThrow()));
  }

  static Stream<Change> addOption(Places places, String option) {
    return Stream.of(new Change("`" + option + "` is added", places.snapshot().withOption(option)));
  }
}
