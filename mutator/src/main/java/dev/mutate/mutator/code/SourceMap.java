package dev.mutate.mutator.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;

/**
 * Which line numbers of a Kotlin class stand for its own source. Kotlin numbers inlined code on
 * from the end of the file, and says in the class's source map (JSR 45) where that code came from.
 *
 * <p>An object that an inline function makes is copied for each caller, as a class with {@code
 * $$inlined$} in its name. There it is the other way round: the class names the function's file as
 * its source, and the caller's lambda is what is numbered on.
 */
final class SourceMap {
  /** {@code count} numbers from {@code number} on stand for the lines from {@code line} on. */
  private record Range(int line, int count, int number) {
    boolean holds(int other) {
      return other >= number && other - number < count;
    }
  }

  private static final String COPY = "$$inlined$";

  /** The map's first range takes lines 1 to n of the first file to themselves. */
  private static final Pattern FIRST_RANGE = Pattern.compile("\\*L\\s+1#1,(\\d{1,9}):1\\s");

  private static final Pattern FILE = Pattern.compile("(?m)^\\+ (\\d+) (.+)\\R(.+)$");
  private static final Pattern RANGE =
      Pattern.compile("(?m)^(\\d{1,9})#(\\d+)(?:,(\\d{1,9}))?:(\\d{1,9})(?:,(\\d{1,9}))?$");

  private final List<Range> own = new ArrayList<>();
  private final List<Range> called = new ArrayList<>();
  private Optional<String> file = Optional.empty();

  SourceMap(ClassNode type) {
    String text = Objects.toString(type.sourceDebug, "");
    if (type.name.contains(COPY)) {
      readCopy(type.name, text);
    } else {
      Matcher first = FIRST_RANGE.matcher(text);
      int count = first.find() ? Integer.parseInt(first.group(1)) + 1 : Integer.MAX_VALUE;
      own.add(new Range(0, count, 0));
    }
  }

  /** For a copied object that holds code of the caller, the name of the caller's file. */
  Optional<String> callersFile() {
    return file;
  }

  /** The line that a number stands for; empty if it belongs to an inline function. */
  OptionalInt line(int number) {
    for (Range range : own) {
      if (range.holds(number) && called.stream().noneMatch(other -> other.holds(number))) {
        return OptionalInt.of(range.line() + number - range.number());
      }
    }
    return OptionalInt.empty();
  }

  /** The second section lists what the lambda inlines in turn, which may be from the same file. */
  private void readCopy(String className, String text) {
    String[] sections = text.split("\\*S KotlinDebug", 2);
    List<String> ids = new ArrayList<>();
    for (Matcher entry = FILE.matcher(sections[0]); entry.find(); ) {
      if (isCallers(className, entry.group(1), entry.group(3))) {
        ids.add(entry.group(1));
        file = Optional.of(entry.group(2));
      }
    }
    for (Matcher range = RANGE.matcher(sections[0]); range.find(); ) {
      if (ids.contains(range.group(2))) {
        own.add(range(range, 3));
      }
    }
    for (Matcher range = RANGE.matcher(sections.length > 1 ? sections[1] : ""); range.find(); ) {
      called.add(range(range, 5));
    }
  }

  /**
   * The first entry is the class that was copied, which is the caller's only if the lambda declares
   * it. The others name the class that held the code.
   */
  private static boolean isCallers(String className, String id, String source) {
    return id.equals("1")
        ? source.startsWith(className.substring(0, className.indexOf(COPY) + 1))
            && !source.contains(COPY)
        : className.startsWith(source + "$");
  }

  private static Range range(Matcher range, int countGroup) {
    return new Range(
        Integer.parseInt(range.group(1)),
        Integer.parseInt(Objects.toString(range.group(countGroup), "1")),
        Integer.parseInt(range.group(4)));
  }
}
