package dev.mutate.model;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern for classes or methods: {@code com.acme.*}, {@code com.acme.Slots#merge} or {@code
 * com.acme.Slots#merge(II)I}. A {@code *} crosses package dots. A pattern that matches a class also
 * matches the classes nested in it.
 */
public final class Glob {
  private final String text;
  private final Pattern type;
  private final @Nullable Pattern method;

  public Glob(String typed) {
    text = typed.strip();
    int hash = text.indexOf('#');
    if (text.isEmpty() || hash == 0 || hash == text.length() - 1) {
      throw new BadInputException(
          "'" + typed + "' is no pattern. Write one like com.acme.* or com.acme.Slots#merge.");
    }
    if (hash < 0) {
      type = Pattern.compile(regex(text) + "(\\$.*)?");
      method = null;
    } else {
      type = Pattern.compile(regex(text.substring(0, hash)));
      method = Pattern.compile(regex(text.substring(hash + 1)) + "(\\(.*)?");
    }
  }

  private static String regex(String glob) {
    return Stream.of(glob.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
  }

  /** Whether the pattern picks methods, not whole classes. */
  public boolean namesMethods() {
    return method != null;
  }

  /** Whether the pattern matches this class or some of its methods. */
  public boolean matchesClass(String className) {
    return type.matcher(className).matches();
  }

  public boolean matchesMethod(String className, String name, String descriptor) {
    return matchesClass(className)
        && (method == null || method.matcher(name + descriptor).matches());
  }

  @Override
  public String toString() {
    return text;
  }
}
