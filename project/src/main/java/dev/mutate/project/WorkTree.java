package dev.mutate.project;

import dev.mutate.model.Diff.Lines;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator.NoGitlinksStrategy;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** One walk over a commit's tree, the index and the files on disk, side by side. */
final class WorkTree {
  private static final int BASE = 0;
  private static final int INDEX = 1;
  private static final int DISK = 2;

  private final Path root;
  private final TreeWalk walk;
  private final ObjectReader reader;
  private final Instant indexWritten;
  private final DirCache index;
  private final Map<String, Lines> changes = new HashMap<>();
  private final Map<String, FileVersion> added = new TreeMap<>();
  private final Map<String, FileVersion> deleted = new TreeMap<>();

  private WorkTree(Repository repository, TreeWalk walk) throws IOException {
    this.root = repository.getWorkTree().toPath();
    this.walk = walk;
    this.reader = walk.getObjectReader();
    this.indexWritten = repository.getFS().lastModifiedInstant(repository.getIndexFile());
    this.index = repository.readDirCache();
  }

  /** The files that differ from a tree; with no tree, all of them. */
  static Map<String, Lines> compare(Repository repository, @Nullable ObjectId tree)
      throws IOException {
    try (TreeWalk walk = new TreeWalk(repository)) {
      WorkTree workTree = new WorkTree(repository, walk);
      if (tree == null) {
        walk.addTree(new EmptyTreeIterator());
      } else {
        walk.addTree(tree);
      }
      walk.addTree(new DirCacheIterator(workTree.index));
      // Only the index says what is a submodule: a tracked folder may hold a stray repository.
      FileTreeIterator disk = new FileTreeIterator(repository, NoGitlinksStrategy.INSTANCE);
      disk.setDirCacheIterator(walk, INDEX);
      walk.addTree(disk);
      return workTree.changes();
    }
  }

  private Map<String, Lines> changes() throws IOException {
    while (walk.next()) {
      String path = walk.getPathString();
      if (!canName(path)) {
        continue;
      }
      if (walk.isSubtree()) {
        visitFolder(path);
      } else {
        visitFile(path);
        visitSubmodule(path);
      }
    }
    Map<String, String> oldPaths = Renames.find(reader, deleted, added);
    for (var file : added.entrySet()) {
      String oldPath = oldPaths.get(file.getKey());
      FileVersion before = oldPath == null ? null : deleted.remove(oldPath);
      changes.put(file.getKey(), LineChanges.between(before, file.getValue()));
    }
    deleted.keySet().forEach(path -> changes.put(path, Lines.none()));
    return changes;
  }

  /** In the C locale the JVM cannot open a name in another script, and so neither can a test. */
  private boolean canName(String path) {
    try {
      return root.resolve(path).startsWith(root);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private void visitFolder(String path) throws IOException {
    if (walk.getRawMode(BASE) != 0 || walk.getRawMode(INDEX) != 0) {
      walk.enterSubtree();
    } else if (!isIgnored() && !isSubmodule(index.getEntry(path))) {
      if (isCheckout(path)) {
        changes.put(path, Lines.none());
      } else {
        walk.enterSubtree();
      }
    }
  }

  private void visitFile(String path) throws IOException {
    FileVersion before =
        isFile(BASE) ? new FileVersion.Stored(reader, walk.getObjectId(BASE)) : null;
    FileVersion now = today(path);
    if (before != null && now != null) {
      if (!LineChanges.areAlike(before, now)) {
        changes.put(path, LineChanges.between(before, now));
      }
    } else if (before != null) {
      deleted.put(path, before);
    } else if (now != null) {
      added.put(path, now);
    }
  }

  private @Nullable FileVersion today(String path) throws IOException {
    DirCacheIterator indexed = walk.getTree(INDEX, DirCacheIterator.class);
    DirCacheEntry entry = isFile(INDEX) ? indexed.getDirCacheEntry() : null;
    if (!isFile(DISK)) {
      // A sparse checkout leaves files out without deleting them.
      return entry != null && entry.isSkipWorkTree()
          ? new FileVersion.Stored(reader, entry.getObjectId())
          : null;
    }
    if (entry == null && isIgnored()) {
      return null;
    }
    Path file = root.resolve(path);
    if (walk.getFileMode(DISK).equals(FileMode.SYMLINK)) {
      return new FileVersion.Link(
          Files.readSymbolicLink(file).toString().replace(File.separatorChar, '/'));
    }
    if (entry != null && walk.idEqual(BASE, INDEX) && isUntouched(entry)) {
      return new FileVersion.Stored(reader, entry.getObjectId());
    }
    // Reading a named pipe would block.
    return Files.isRegularFile(file) ? new FileVersion.OnDisk(file) : null;
  }

  /** A file that is as young as the index may have been written again within the same tick. */
  private boolean isUntouched(DirCacheEntry entry) {
    FileTreeIterator disk = walk.getTree(DISK, FileTreeIterator.class);
    Instant written = disk.getEntryLastModifiedInstant();
    return entry.getStage() == DirCacheEntry.STAGE_0
        && entry.getLength() == disk.getEntryLength()
        && entry.getLastModifiedInstant().equals(written)
        && written.isBefore(indexWritten);
  }

  /** A submodule that is checked out counts by its files, since they may be the code to mutate. */
  private void visitSubmodule(String path) throws IOException {
    ObjectId before = submoduleCommit(BASE);
    ObjectId now = submoduleCommit(INDEX);
    if (now != null && isCheckout(path)) {
      try (Repository submodule = ReadOnlyGit.open(root.resolve(path))) {
        // Where the old commit was never fetched, any line may have changed.
        boolean isKnown = before != null && submodule.getObjectDatabase().has(before);
        compare(submodule, isKnown ? submodule.parseCommit(before).getTree() : null)
            .forEach((file, lines) -> changes.put(path + "/" + file, lines));
      }
    } else if (!Objects.equals(before, now)) {
      changes.putIfAbsent(path, Lines.none());
    }
  }

  private @Nullable ObjectId submoduleCommit(int side) {
    return walk.getFileMode(side).equals(FileMode.GITLINK) ? walk.getObjectId(side) : null;
  }

  private static boolean isSubmodule(@Nullable DirCacheEntry entry) {
    return entry != null && entry.getFileMode().equals(FileMode.GITLINK);
  }

  private boolean isCheckout(String path) {
    return Files.exists(root.resolve(path).resolve(Constants.DOT_GIT));
  }

  private boolean isFile(int side) {
    return walk.getFileMode(side).getObjectType() == Constants.OBJ_BLOB;
  }

  private boolean isIgnored() throws IOException {
    return walk.getTree(DISK, FileTreeIterator.class).isEntryIgnored();
  }
}
