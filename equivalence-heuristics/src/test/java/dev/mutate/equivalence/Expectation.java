package dev.mutate.equivalence;

import dev.mutate.model.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Each rule has a fixture of its name. A line there may end in {@code // proven: description},
 * {@code likely:} or, for a near miss, {@code killable:}; further ones follow after a semicolon.
 */
record Expectation(int line, String kind, String description) {
  private static final Pattern COMMENT = Pattern.compile("(proven|likely|killable): ([^;]+)");

  static String fixture(String rule) throws IOException {
    return Files.readString(Path.of("src/test/resources/rules", rule + ".java"));
  }

  static List<Expectation> in(String source) {
    List<Expectation> all = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      for (MatchResult each : COMMENT.matcher(lines.get(line - 1)).results().toList()) {
        all.add(new Expectation(line, each.group(1), each.group(2).strip()));
      }
    }
    return all;
  }

  boolean isKillable() {
    return kind.equals("killable");
  }

  boolean names(Mutant mutant) {
    return mutant.line() == line && mutant.description().equals(description);
  }
}
