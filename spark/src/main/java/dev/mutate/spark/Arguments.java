package dev.mutate.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The job's command line, sorted by who needs what.
 *
 * @param forShards the options of {@code mutate run}
 * @param forMerge the gates and formats
 */
record Arguments(
    int shards, Path out, Path history, List<String> forShards, List<String> forMerge) {
  private static final Set<String> OWN = Set.of("--shards", "--out", "--history");
  private static final Set<String> OF_MERGE =
      Set.of("--min-score", "--max-errors", "--format", "--formats");

  /**
   * Sorts the words.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Arguments parse(List<String> words) {
    Map<String, String> own = new HashMap<>();
    List<String> forShards = new ArrayList<>();
    List<String> forMerge = new ArrayList<>();
    for (Iterator<String> left = words.iterator(); left.hasNext(); ) {
      String word = left.next();
      String name = word.split("=", 2)[0];
      if (OWN.contains(name)) {
        own.put(name, value(word, left));
      } else if (OF_MERGE.contains(name)) {
        forMerge.add(name + "=" + value(word, left));
      } else {
        (name.equals("--fail-on-new-survivors") ? forMerge : forShards).add(word);
      }
    }
    String shards = own.getOrDefault("--shards", "");
    if (!shards.matches("[1-9]\\d{0,4}")) {
      throw new IllegalArgumentException(
          "Give --shards N, from 1 to 99999, and the options of 'mutate run'.");
    }
    Path out = Path.of(own.getOrDefault("--out", ".mutate"));
    Path history =
        own.containsKey("--history") ? Path.of(own.get("--history")) : out.resolve("history.db");
    return new Arguments(Integer.parseInt(shards), out, history, forShards, forMerge);
  }

  private static String value(String word, Iterator<String> left) {
    if (!word.contains("=") && !left.hasNext()) {
      throw new IllegalArgumentException(word + " needs a value.");
    }
    return word.contains("=") ? word.split("=", 2)[1] : left.next();
  }
}
