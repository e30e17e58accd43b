package dev.mutate.cli.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A jar whose content ends up in {@code mutate.jar}.
 *
 * @param name its artifact and version; empty if it does not tell them
 * @param texts its licences and notices
 */
record BundledJar(String name, List<String> files, List<String> texts) {
  private static final Pattern LEGAL =
      Pattern.compile(
          "(?i)(META-INF/.*)?(licen[cs]e|notice|copying|about\\.html)[^/]*(?<!\\.class)");

  /** A jar of Maven's local repository or of this build, and the jars in it. */
  static List<BundledJar> of(Path jar) throws IOException {
    Path version = requireNonNull(jar.getParent());
    return read(
        jar, requireNonNull(version.getParent()).getFileName() + " " + version.getFileName());
  }

  private static List<BundledJar> read(Path jar, String name) throws IOException {
    List<BundledJar> found = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> all = Files.walk(zip.getPath(""))) {
      List<String> files = all.filter(Files::isRegularFile).map(Path::toString).sorted().toList();
      List<String> texts = new ArrayList<>();
      for (String file : files) {
        if (file.endsWith(".jar")) {
          found.addAll(read(zip.getPath(file), ""));
        } else if (LEGAL.matcher(file).matches()) {
          texts.add(new String(Files.readAllBytes(zip.getPath(file)), UTF_8));
        }
      }
      found.add(new BundledJar(name.isEmpty() ? ownName(zip) : name, files, texts));
    }
    return found;
  }

  /** A jar within a jar has lost the name of its file. */
  private static String ownName(FileSystem zip) throws IOException {
    if (Files.exists(zip.getPath(JarFile.MANIFEST_NAME))) {
      try (InputStream in = Files.newInputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
        Attributes says = new Manifest(in).getMainAttributes();
        String title = says.getValue(Attributes.Name.IMPLEMENTATION_TITLE);
        String version = says.getValue(Attributes.Name.IMPLEMENTATION_VERSION);
        if (title != null && version != null) {
          return title + " " + version;
        }
      }
    }
    if (Files.exists(zip.getPath("module-info.class"))) {
      try (InputStream in = Files.newInputStream(zip.getPath("module-info.class"))) {
        ModuleDescriptor module = ModuleDescriptor.read(in);
        return module.rawVersion().map(version -> module.name() + " " + version).orElse("");
      }
    }
    return "";
  }

  /** Whether this build made it, perhaps from libraries too. */
  boolean isOurs() {
    return files.stream().anyMatch(file -> file.startsWith("META-INF/maven/dev.mutate/"));
  }
}
