package dev.mutate.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit from writing. Unless the user's configuration gives the resolution of a file system's
 * timestamps, JGit measures it for seconds with probe files in the repository, and saves the result
 * in the home folder.
 */
final class ReadOnlyGit extends SystemReader.Delegate {
  static {
    SystemReader.setInstance(new ReadOnlyGit(SystemReader.getInstance()));
  }

  private ReadOnlyGit(SystemReader system) {
    super(system);
  }

  static Repository open(Path workTree) throws IOException {
    try {
      return new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    } catch (IllegalArgumentException e) {
      // This is how JGit reports a configuration that it cannot parse.
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
    return new Unsaved(super.getUserConfig());
  }

  @Override
  public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
    return new Unsaved(parent);
  }

  /** JGit would start {@code git} twice to find this file, which has nothing that we need. */
  @Override
  public FileBasedConfig openSystemConfig(@Nullable Config parent, FS fs) {
    return new Unsaved(parent);
  }

  /** A layer of configuration that has no file, and knows every file system. */
  private static final class Unsaved extends FileBasedConfig {
    Unsaved(@Nullable Config parent) {
      super(parent, null, FS.DETECTED);
    }

    @Override
    public long getTimeUnit(
        String section, String subsection, String name, long fallback, TimeUnit unit) {
      // The coarsest resolution in use, FAT's, is safe everywhere.
      return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)
          ? unit.convert(2, TimeUnit.SECONDS)
          : super.getTimeUnit(section, subsection, name, fallback, unit);
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }
  }
}
