package dev.mutate.report;

import dev.mutate.model.Result;
import dev.mutate.model.Source;
import java.io.File;
import java.nio.file.Path;

/**
 * All that a report is made from. No report reads the disk or the clock, so it can be made again.
 *
 * @param root the top of the repository, as an absolute path
 * @param version that of the Mutate that made the result
 */
public record Findings(Result result, Path root, String version) {
  /**
   * A mutant's file as a path from the root, joined with '/'. Where its source is in a jar, outside
   * the root or unknown, it is the path below the source root.
   */
  public String path(String file) {
    Source source = result.sources().get(file);
    Path location = source == null ? null : source.location();
    return location != null && location.normalize().startsWith(root)
        ? root.relativize(location.normalize()).toString().replace(File.separatorChar, '/')
        : file;
  }
}
