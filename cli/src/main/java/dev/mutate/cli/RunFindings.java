package dev.mutate.cli;

import dev.mutate.model.Result;
import dev.mutate.model.Source;
import dev.mutate.project.RepositoryRoot;
import dev.mutate.report.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a result into what the reports are written from. */
final class RunFindings {
  private RunFindings() {}

  /** Git knows files by their real paths, so symbolic links are resolved. */
  static Findings of(Result result, Path project) {
    Map<String, Source> sources = new HashMap<>();
    List<Path> locations = new ArrayList<>();
    result
        .sources()
        .forEach(
            (file, source) -> {
              Path location = source.location() == null ? null : real(source.location());
              sources.put(file, new Source(location, source.text()));
              if (location != null) {
                locations.add(location);
              }
            });
    return new Findings(
        result.withSources(sources), RepositoryRoot.of(real(project), locations), Main.version());
  }

  /** A file that has gone keeps the name that it had. */
  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException gone) {
      return path.toAbsolutePath().normalize();
    }
  }
}
