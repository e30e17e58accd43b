package dev.mutate.runner.setup;

import dev.mutate.model.Progress;
import dev.mutate.model.ProjectModule;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses each module's JVM: the user's, else its build's toolchain, else the one that runs us. */
public final class Jdks {
  private final @Nullable Path given;
  private final Progress progress;
  private final Map<Optional<Path>, Jdk> known = new HashMap<>();

  public Jdks(@Nullable Path given, Progress progress) {
    this.given = given;
    this.progress = progress;
  }

  public Jdk of(ProjectModule module) throws InterruptedException {
    Path java = given != null ? given : module.task().java();
    Jdk jdk = known.get(Optional.ofNullable(java));
    if (jdk == null) {
      jdk = given != null || java == null ? Jdk.of(java) : ofToolchain(java);
      known.put(Optional.ofNullable(java), jdk);
    }
    return jdk;
  }

  private Jdk ofToolchain(Path java) throws InterruptedException {
    Jdk toolchain = Jdk.ask(java, "The build's JVM " + java);
    if (toolchain.release() >= Jdk.OLDEST) {
      return toolchain;
    }
    Jdk own = Jdk.of(null);
    progress.note(
        "The build runs its tests on Java %d, but Mutate needs %d or later, so they run on Java %d."
            .formatted(toolchain.release(), Jdk.OLDEST, own.release()));
    return own;
  }
}
