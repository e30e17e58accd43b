package dev.mutate.report.stored;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Glob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file that an earlier run left in the output folder. Asking for what it lacks throws
 * a {@link BadInputException} that names the file and the field.
 */
public final class StoredJson {
  private final Path file;
  private final String name;
  private final JsonNode node;

  private StoredJson(Path file, String name, JsonNode node) {
    this.file = file;
    this.name = name;
    this.node = node;
  }

  public static void requireFile(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(
          "There is no "
              + file
              + ". Do 'mutate run' or 'mutate list' first, or give its folder with --out.");
    }
  }

  public static StoredJson read(Path file, int format) {
    requireFile(file);
    JsonNode json;
    try {
      json =
          new ObjectMapper()
              .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readTree(file.toFile());
    } catch (IOException failure) {
      throw new BadInputException(
          file + " is damaged or unreadable. Do 'mutate run' again.", failure);
    }
    int found = json.path("format").asInt();
    if (found > format) {
      throw new BadInputException(
          file
              + " has format "
              + found
              + ", from a newer Mutate. Use that one, or do 'mutate run' again.");
    }
    if (found < 1) {
      throw new BadInputException(file + " is not Mutate's. Do 'mutate run' again.");
    }
    return new StoredJson(file, "", json);
  }

  public StoredJson get(String field) {
    return new StoredJson(file, field, node.path(field));
  }

  /** Null if the field is null or absent. */
  public <T> @Nullable T optional(String field, Function<StoredJson, T> reader) {
    return node.hasNonNull(field) ? reader.apply(get(field)) : null;
  }

  boolean has(String field) {
    return node.has(field);
  }

  public <T> List<T> list(Function<StoredJson, T> reader) {
    require(node.isArray());
    // A list of this kind is shared, not copied, by the records that take it.
    return node.valueStream()
        .map(each -> reader.apply(new StoredJson(file, name, each)))
        .collect(Collectors.toUnmodifiableList());
  }

  public String text() {
    require(node.isTextual());
    return node.textValue();
  }

  public String text(String field) {
    return get(field).text();
  }

  public List<String> texts(String field) {
    return get(field).list(StoredJson::text);
  }

  public List<Path> paths(String field) {
    return get(field).list(StoredJson::path);
  }

  public List<Glob> globs(String field) {
    return get(field).list(each -> new Glob(each.text()));
  }

  public int integer(String field) {
    return get(field).integer();
  }

  private int integer() {
    require(node.isInt());
    return node.intValue();
  }

  double decimal() {
    require(node.isNumber());
    return node.doubleValue();
  }

  public boolean flag(String field) {
    get(field).require(node.path(field).isBoolean());
    return node.path(field).booleanValue();
  }

  /** The element that this number is the index of. */
  <T> T elementOf(List<T> list) {
    require(integer() >= 0 && integer() < list.size());
    return list.get(integer());
  }

  /** The constant that has this label. */
  <T extends Enum<T>> T constant(Class<T> type) {
    try {
      return Enum.valueOf(type, text().toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException unknown) {
      throw damaged();
    }
  }

  public Path path() {
    try {
      return Path.of(text());
    } catch (InvalidPathException failure) {
      throw new BadInputException(
          "%s names the path %s, which is not valid here. Use a UTF-8 locale, as in LC_ALL=C.UTF-8."
              .formatted(file, text()),
          failure);
    }
  }

  void require(boolean isSound) {
    if (!isSound) {
      throw damaged();
    }
  }

  BadInputException damaged() {
    return new BadInputException(
        "%s is damaged: its field '%s' is missing or wrong. Do 'mutate run' again."
            .formatted(file, name));
  }
}
