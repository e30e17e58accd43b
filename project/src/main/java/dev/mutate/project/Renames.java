package dev.mutate.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jgit.api.errors.CanceledException;
import org.eclipse.jgit.diff.ContentSource;
import org.eclipse.jgit.diff.DiffConfig;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffEntry.ChangeType;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;

/** Pairs new files with the deleted ones that they came from, whether Git was told or not. */
final class Renames {
  // Git's own defaults. Past the limit, only files with equal content are paired.
  private static final int PERCENT_ALIKE = 50;
  private static final int FILE_LIMIT = 1000;

  private Renames() {}

  /** The old path of each new path that has one. A copy is a new file. */
  static Map<String, String> find(
      ObjectReader reader, Map<String, FileVersion> deleted, Map<String, FileVersion> added)
      throws IOException {
    Map<String, String> oldPaths = new HashMap<>();
    if (deleted.isEmpty() || added.isEmpty()) {
      return oldPaths;
    }
    RenameDetector detector = new RenameDetector(reader, new Config().get(DiffConfig.KEY));
    detector.setRenameScore(PERCENT_ALIKE);
    detector.setRenameLimit(FILE_LIMIT);
    detector.setBigFileThreshold(FileVersion.HUGE);
    for (var file : deleted.entrySet()) {
      detector.add(new Candidate(ChangeType.DELETE, file.getKey(), file.getValue().id()));
    }
    for (var file : added.entrySet()) {
      detector.add(new Candidate(ChangeType.ADD, file.getKey(), file.getValue().id()));
    }
    var contents = new ContentSource.Pair(new Contents(deleted), new Contents(added));
    try {
      for (DiffEntry entry : detector.compute(contents, NullProgressMonitor.INSTANCE)) {
        if (entry.getChangeType() == ChangeType.RENAME) {
          oldPaths.put(entry.getNewPath(), entry.getOldPath());
        }
      }
    } catch (CanceledException e) {
      throw new InterruptedIOException(e.getMessage());
    }
    return oldPaths;
  }

  /** JGit makes entries only from its own walk of the working tree, which runs clean filters. */
  private static final class Candidate extends DiffEntry {
    Candidate(ChangeType type, String path, ObjectId id) {
      boolean isNew = type == ChangeType.ADD;
      changeType = type;
      oldPath = isNew ? DEV_NULL : path;
      newPath = isNew ? path : DEV_NULL;
      oldMode = isNew ? FileMode.MISSING : FileMode.REGULAR_FILE;
      newMode = isNew ? FileMode.REGULAR_FILE : FileMode.MISSING;
      oldId = AbbreviatedObjectId.fromObjectId(isNew ? ObjectId.zeroId() : id);
      newId = AbbreviatedObjectId.fromObjectId(isNew ? id : ObjectId.zeroId());
    }
  }

  private static final class Contents extends ContentSource {
    private final Map<String, FileVersion> files;

    Contents(Map<String, FileVersion> files) {
      this.files = files;
    }

    @Override
    public long size(String path, ObjectId id) throws IOException {
      return requireNonNull(files.get(path)).size();
    }

    /** A huge file is paired only by its id. */
    @Override
    public ObjectLoader open(String path, ObjectId id) throws IOException {
      FileVersion file = requireNonNull(files.get(path));
      byte[] bytes = file.size() > FileVersion.HUGE ? new byte[0] : file.bytes();
      return new ObjectLoader.SmallObject(Constants.OBJ_BLOB, bytes);
    }
  }
}
