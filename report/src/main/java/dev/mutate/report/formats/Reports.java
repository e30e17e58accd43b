package dev.mutate.report.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.mutate.report.AtomicFile;
import dev.mutate.report.Findings;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The reports in an output folder. That may be a folder of the user's, where a name such as {@code
 * summary.md} is taken, so a list says which files Mutate wrote. No other is replaced or deleted.
 */
public final class Reports {
  public static final String LIST = "mutate-reports.txt";

  private static final String HEADER = "# The reports that Mutate wrote and may replace. Format 1.";

  private final Path folder;
  private final Set<Format> ours = EnumSet.noneOf(Format.class);

  /** The caller holds the folder's lock. */
  public Reports(Path folder) throws IOException {
    this.folder = folder;
    if (Files.exists(folder.resolve(LIST))) {
      List<String> names =
          new String(Files.readAllBytes(folder.resolve(LIST)), UTF_8).lines().toList();
      Stream.of(Format.values()).filter(each -> names.contains(each.file())).forEach(ours::add);
    }
  }

  public Path file(Format format) {
    return folder.resolve(format.file());
  }

  /** Whether a file that Mutate did not write has this report's name. */
  public boolean isTaken(Format format) {
    return !ours.contains(format) && Files.exists(file(format), NOFOLLOW_LINKS);
  }

  /** Those that Mutate has written here. */
  public Set<Format> written() {
    return Set.copyOf(ours);
  }

  /** Deletes the reports of the last run. */
  public void clear() throws IOException {
    for (Format each : ours) {
      Files.deleteIfExists(file(each));
    }
    ours.clear();
    Files.deleteIfExists(folder.resolve(LIST));
  }

  /** Writes those of the reports whose names are not taken, and returns them. */
  public List<Format> write(Findings findings, Set<Format> formats) {
    List<Format> free = formats.stream().filter(each -> !isTaken(each)).sorted().toList();
    // The list comes first, so that a crash leaves no report that would pass for the user's.
    if (ours.addAll(free)) {
      String names =
          ours.stream().map(Format::file).collect(Collectors.joining("\n", HEADER + "\n", "\n"));
      AtomicFile.writeOutput(folder.resolve(LIST), out -> out.write(names.getBytes(UTF_8)));
    }
    for (Format each : free) {
      AtomicFile.writeOutput(
          file(each),
          out -> {
            try (Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
              each.write(findings, text);
            }
          });
    }
    return free;
  }
}
