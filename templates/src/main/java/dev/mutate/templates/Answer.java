package dev.mutate.templates;

import dev.mutate.metamorphic.Proposal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;

/**
 * What the coordinator gets back, as properties.
 *
 * <ul>
 *   <li>{@code members}, {@code domain.NAME}: Java source
 *   <li>{@code count}, and for each proposal {@code N.name}, {@code N.law}, {@code N.domain} and
 *       {@code N.template}, which is empty for a built-in one
 *   <li>{@code unfit}: why a domain gave nothing
 *   <li>{@code error}: what is wrong with a plugin
 * </ul>
 */
final class Answer {
  /** Each one is compiled, and run under every mutant that the others miss. */
  private static final int MOST = 150;

  private record Entry(int rank, String domain, String template, Proposal proposal) {}

  private final Properties properties = new Properties();
  private final List<Entry> entries = new ArrayList<>();

  void members(String source) {
    properties.setProperty("members", source);
  }

  void domain(String name, String source) {
    properties.setProperty("domain." + name, source);
  }

  void unfit(String reason) {
    properties.putIfAbsent("unfit", reason);
  }

  void fail(String message) {
    properties.setProperty("error", message);
  }

  synchronized void add(String domain, String template, List<Proposal> proposals) {
    for (int rank = 0; rank < proposals.size(); rank++) {
      Proposal proposal = proposals.get(rank);
      if (proposal.name().isBlank() || proposal.law().isBlank()) {
        throw new IllegalArgumentException("a proposal needs a name and a law");
      }
      entries.add(new Entry(rank, domain, template, proposal));
    }
  }

  /** The domains and the templates take turns, until there are enough. */
  synchronized void write(Path file) throws IOException {
    List<Entry> taken =
        entries.stream().sorted(Comparator.comparingInt(Entry::rank)).limit(MOST).toList();
    properties.setProperty("count", Integer.toString(taken.size()));
    for (int place = 0; place < taken.size(); place++) {
      Entry entry = taken.get(place);
      properties.setProperty(place + ".name", entry.proposal().name());
      properties.setProperty(place + ".law", entry.proposal().law());
      properties.setProperty(place + ".domain", entry.domain());
      properties.setProperty(place + ".template", entry.template());
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      properties.store(out, null);
    }
  }
}
