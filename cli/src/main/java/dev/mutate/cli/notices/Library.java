package dev.mutate.cli.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** An entry of {@code libraries.toml}, which explains the fields. */
record Library(
    String name,
    List<String> code,
    String licence,
    String source,
    String version,
    String note,
    List<String> texts) {
  static final String LIST = "libraries.toml";

  static List<Library> all() throws IOException {
    TomlParseResult list = Toml.parse(resource(LIST));
    if (list.hasErrors()) {
      throw new IOException(LIST + " is not valid TOML: " + list.errors());
    }
    return list.getArrayOrEmpty("library").toList().stream()
        .map(entry -> of((TomlTable) entry))
        .toList();
  }

  private static Library of(TomlTable entry) {
    return new Library(
        required(entry, "name"),
        list(entry, "code"),
        required(entry, "licence"),
        required(entry, "source"),
        entry.getString("version", () -> ""),
        entry.getString("note", () -> ""),
        list(entry, "texts"));
  }

  private static String required(TomlTable entry, String key) {
    return requireNonNull(entry.getString(key), "An entry of " + LIST + " lacks its " + key);
  }

  private static List<String> list(TomlTable entry, String key) {
    return entry.getArrayOrEmpty(key).toList().stream().map(String::valueOf).toList();
  }

  boolean isIn(BundledJar jar) {
    return jar.files().stream().anyMatch(file -> code.stream().anyMatch(file::startsWith));
  }

  static String resource(String name) throws IOException {
    try (InputStream in = Library.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException("There is no " + name + ". Add it beside " + LIST + ".");
      }
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
