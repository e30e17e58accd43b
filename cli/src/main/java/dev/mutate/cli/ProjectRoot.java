package dev.mutate.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's project is, in a form that outlives moving or copying it with its output folder.
 *
 * @param folder where it was at the time of the run
 * @param out the output folder's path within the project; null if it is outside
 */
record ProjectRoot(Path folder, @Nullable Path out) {
  static ProjectRoot of(Path project, Path outputFolder) {
    Path folder = project.toAbsolutePath().normalize();
    Path out = outputFolder.toAbsolutePath().normalize();
    return new ProjectRoot(folder, out.startsWith(folder) ? folder.relativize(out) : null);
  }

  /** An output folder that has another name by now was moved alone, and leads nowhere. */
  Path seenFrom(Path outputFolder) {
    if (out == null) {
      return folder;
    }
    Path now = outputFolder.toAbsolutePath().normalize();
    Path around = now.resolve(out.relativize(Path.of(""))).normalize();
    return around.resolve(out).equals(now) ? around : folder;
  }
}
