package dev.mutate.cli;

import dev.mutate.model.BadInputException;
import dev.mutate.model.TestName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The file of {@code --only-tests}: a test on each line, and comments after a leading #. */
final class TestList {
  private static final Pattern NAME = Pattern.compile("([^/#,*]+/)?[^/#,*]+(#[^#].*)?");

  private TestList() {}

  static List<TestName> read(Path file) {
    List<String> lines;
    try {
      lines = Files.readAllLines(file);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot read --only-tests %s as UTF-8 (%s). 'mutate select' writes such a file."
              .formatted(file, failure),
          failure);
    }
    List<TestName> names = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at).replace("\uFEFF", "").strip();
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (!NAME.matcher(line).matches()) {
        throw new BadInputException(
            "%s:%s is no test for --only-tests. Write one a line, as com.acme.SlotsTest or com.acme.SlotsTest#merges."
                .formatted(file, at + 1));
      }
      names.add(TestName.parse(line));
    }
    if (names.isEmpty()) {
      throw new BadInputException(
          "--only-tests " + file + " names no test. Write one a line, or leave the option out.");
    }
    return names;
  }
}
