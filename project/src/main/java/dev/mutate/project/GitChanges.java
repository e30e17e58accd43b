package dev.mutate.project;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Diff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** What has changed since a Git revision. It writes nothing, and needs no {@code git} command. */
public final class GitChanges {
  private static final String DEEPEN =
      "Run 'git fetch --unshallow', or set 'fetch-depth: 0' in the checkout step of your CI.";
  private static final Pattern UPSTREAM = Pattern.compile("(?:HEAD|(.+))?@\\{(?i:u|upstream)}(.*)");

  private GitChanges() {}

  /**
   * The difference between the working tree and the merge base of the revision and HEAD.
   *
   * @param folder anywhere in the working tree
   * @throws BadInputException if there is no repository or no such merge base
   */
  public static Diff since(Path folder, String ref) {
    Path root = workTreeAround(folder);
    try (Repository repository = ReadOnlyGit.open(root);
        RevWalk walk = new RevWalk(repository)) {
      RevCommit base = mergeBase(repository, walk, ref);
      return new Diff(root, WorkTree.compare(repository, base.getTree()));
    } catch (MissingObjectException e) {
      throw new BadInputException(
          ("--since: the repository at %s lacks the object %s. If it is a partial clone, run"
                  + " 'git diff %s...' once to fetch what is missing; otherwise run 'git fsck'.")
              .formatted(root, e.getObjectId().name(), ref),
          e);
    } catch (IOException e) {
      throw new BadInputException(
          ("--since: cannot read the repository at %s (%s). Check that 'git status' works there."
                  + " A split or sparse index and SHA-256 object names are not supported.")
              .formatted(root, e.getMessage()),
          e);
    }
  }

  private static Path workTreeAround(Path folder) {
    try {
      Optional<Path> root = RepositoryRoot.around(folder.toRealPath());
      if (root.isPresent()) {
        return root.get();
      }
    } catch (IOException e) {
      throw new BadInputException(
          "--since: cannot open " + folder + ". Check the path and its permissions.", e);
    }
    throw new BadInputException(
        "--since: %s is not in a Git repository. Run in a checkout, or leave out --since."
            .formatted(folder.toAbsolutePath().normalize()));
  }

  private static RevCommit mergeBase(Repository repository, RevWalk walk, String ref)
      throws IOException {
    ObjectId head = repository.resolve(Constants.HEAD);
    if (head == null) {
      throw new BadInputException(
          "--since: the current branch in %s has no commits. Commit first, or leave out --since."
              .formatted(repository.getWorkTree()));
    }
    boolean shallow = !repository.getObjectDatabase().getShallowCommits().isEmpty();
    RevCommit other = commit(repository, walk, ref);
    if (other == null) {
      throw new BadInputException(
          shallow
              ? ("--since: '%s' is not in this shallow clone. %s A clone of one branch must also"
                      + " fetch the branch that you name.")
                  .formatted(ref, DEEPEN)
              : ("--since: '%s' is no revision in %s. Name a branch, tag or commit; a remote's"
                      + " branch needs 'git fetch' and a name such as origin/main.")
                  .formatted(ref, repository.getWorkTree()));
    }
    walk.setRevFilter(RevFilter.MERGE_BASE);
    walk.markStart(walk.parseCommit(head));
    walk.markStart(other);
    RevCommit base = walk.next();
    if (base == null) {
      throw new BadInputException(
          shallow
              ? "--since: this shallow clone lacks the merge base of '%s' and HEAD. %s"
                  .formatted(ref, DEEPEN)
              : ("--since: '%s' and HEAD have unrelated histories. Name a revision that shares a"
                      + " commit with HEAD.")
                  .formatted(ref));
    }
    return base;
  }

  private static @Nullable RevCommit commit(Repository repository, RevWalk walk, String ref)
      throws IOException {
    try {
      String revision = withUpstreamNamed(repository, ref);
      ObjectId id = revision == null ? null : repository.resolve(revision);
      return id == null ? null : walk.parseCommit(id);
    } catch (RevisionSyntaxException | MissingObjectException e) {
      return null;
    } catch (AmbiguousObjectException e) {
      throw new BadInputException(
          "--since: several objects start with '" + ref + "'. Give more digits.", e);
    } catch (IncorrectObjectTypeException e) {
      throw new BadInputException(
          "--since: '" + ref + "' is a file or a folder. Name a branch, tag or commit.", e);
    }
  }

  /** JGit knows only upstreams on origin, and takes the branch itself where it finds none. */
  private static @Nullable String withUpstreamNamed(Repository repository, String ref)
      throws IOException {
    Matcher parts = UPSTREAM.matcher(ref);
    if (!parts.matches()) {
      return ref;
    }
    String branch = parts.group(1) == null ? repository.getBranch() : parts.group(1);
    String upstream = new BranchConfig(repository.getConfig(), branch).getTrackingBranch();
    return upstream == null ? null : upstream + parts.group(2);
  }
}
