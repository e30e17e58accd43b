package dev.mutate.project.builds;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Maven goal's configuration, read as Maven would hand it to the goal.
 *
 * @param folder the module's
 */
record Parameters(XmlNode configuration, Path folder) {
  String text(String name) {
    return configuration.text(name).strip();
  }

  boolean is(String name, String value) {
    return text(name).equalsIgnoreCase(value);
  }

  /** From its child elements, or else from a text with commas. */
  List<String> list(String name) {
    List<XmlNode> items = configuration.at(name).children();
    return (items.isEmpty() ? Stream.of(text(name).split(",")) : items.stream().map(XmlNode::text))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** From children that are named by their keys, or from {@code property} elements. */
  Map<String, String> map(String name) {
    XmlNode map = configuration.at(name);
    return map.all("property/name").isEmpty() ? map.toMap() : map.pairs("property");
  }

  Path resolve(String path) {
    return folder.resolve(path).normalize();
  }

  Optional<Path> file(String name) {
    return Optional.of(text(name)).filter(path -> !path.isEmpty()).map(this::resolve);
  }

  /** That of the file which a parameter names; empty if there is none. */
  String contentOf(String name) throws IOException {
    Optional<Path> file = file(name).filter(Files::isRegularFile);
    return file.isPresent() ? Files.readString(file.get(), StandardCharsets.ISO_8859_1) : "";
  }
}
