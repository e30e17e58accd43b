package dev.mutate.project;

import static dev.mutate.project.Checkout.tenLines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Diff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which repository and which commit the working tree is compared with. */
class GitChangesTest {
  @TempDir Path temp;
  private Checkout repo;

  /** The branch {@code topic} is two commits past the tag, and {@code main} is one. */
  @BeforeEach
  void branch() throws Exception {
    repo = Checkout.init(temp.resolve("repo")).write("first", "x").commit();
    repo.write("src/a", tenLines("apple")).commit().git("tag", "-a", "v1", "-m", "One");
    repo.replace("src/a", "apple 9", "nine").commit().git("checkout", "-b", "topic", "v1");
    repo.replace("src/a", "apple 2", "two").commit().replace("src/a", "apple 3", "three").commit();
  }

  @ParameterizedTest
  @ValueSource(strings = {"main", "v1", "HEAD~2", "main^", "refs/heads/main"})
  void comparesWithTheMergeBase(String ref) {
    assertThat(repo.changesSince(ref)).containsExactly("src/a {2, 3}");
  }

  @Test
  void takesARemoteBranchOnADetachedHead() throws Exception {
    Checkout clone = repo.cloneTo(temp.resolve("clone")).git("checkout", "--detach", "HEAD~1");

    assertThat(clone.changesSince("origin/main")).containsExactly("src/a {2}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@{u}", "HEAD@{upstream}", "topic@{u}~1"})
  void takesTheUpstreamOnAnyRemote(String ref) throws Exception {
    Checkout clone = repo.cloneTo(temp.resolve("clone"), "--origin=theirs");
    clone.git("branch", "--set-upstream-to=theirs/main");

    assertThat(clone.changesSince(ref)).containsExactly("src/a {2, 3}");
  }

  @Test
  void pathsStartAtTheRootFromASubfolder() throws Exception {
    Diff diff = GitChanges.since(repo.root().resolve("src"), "main");

    assertThat(diff.root()).isEqualTo(repo.root().toRealPath());
    assertThat(diff.files()).containsExactly("src/a");
  }

  @Test
  void aLinkedWorktreeHasItsOwnHeadAndIndex() throws Exception {
    Checkout linked = new Checkout(temp.resolve("linked"));
    repo.git("worktree", "add", linked.root().toString(), "main").git("gc");
    repo.write(".git/info/exclude", "*.log\n");
    linked.write("b.log", "x").write("c.log", "x").git("add", "-f", "c.log");

    assertThat(linked.since("topic").root()).isEqualTo(linked.root().toRealPath());
    assertThat(linked.changesSince("topic")).containsExactly("c.log {1}", "src/a {9}");
    assertThat(linked.changesSince("HEAD~1")).containsExactly("c.log {1}", "src/a {9}");
  }

  @Test
  void aShallowCloneWorksIfItHoldsTheMergeBase() throws Exception {
    Checkout clone = repo.cloneTo(temp.resolve("clone"), "--depth=3");

    assertThat(clone.root().resolve(".git/shallow")).exists();
    assertThat(clone.changesSince("v1")).containsExactly("src/a {2, 3}");
  }

  @Test
  void aShallowCloneSaysHowToDeepenIt() throws Exception {
    Checkout clone =
        repo.cloneTo(temp.resolve("clone"), "--depth=1", "--no-single-branch", "--no-tags");
    Checkout linked = new Checkout(temp.resolve("linked"));
    clone.git("worktree", "add", linked.root().toString());

    for (Checkout each : new Checkout[] {clone, linked}) {
      refuses(each, "origin/main", "merge base", "git fetch --unshallow", "fetch-depth: 0");
      refuses(each, "HEAD~2", "not in this shallow clone", "git fetch --unshallow");
    }
  }

  @Test
  void aPartialCloneSaysHowToFillIt() throws Exception {
    repo.git("config", "uploadpack.allowFilter", "true");
    Checkout clone = repo.cloneTo(temp.resolve("clone"), "--filter=blob:none");

    refuses(clone, "origin/main", "partial clone", "git diff origin/main...");
    clone.git("diff", "origin/main...");
    assertThat(clone.changesSince("origin/main")).containsExactly("src/a {2, 3}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nope",
        "",
        "a b",
        "HEAD~99",
        "HEAD~x",
        "HEAD^{",
        "main..topic",
        "HEAD@{99}",
        "@{upstream}",
        "0123456789012345678901234567890123456789"
      })
  void refusesAnUnknownRevision(String ref) {
    refuses(repo, ref, "'" + ref + "' is no revision", "Name a branch");
  }

  @Test
  void refusesWhatIsNoCommit() {
    refuses(repo, "HEAD:first", "a file or a folder");
  }

  @Test
  void refusesUnrelatedHistories() throws Exception {
    repo.git("checkout", "--orphan", "fresh").commit();

    refuses(repo, "main", "unrelated histories");
  }

  @Test
  void refusesAFolderWithNothingToCompare() throws Exception {
    refuses(new Checkout(temp), "main", "not in a Git repository", "leave out --since");
    refuses(new Checkout(temp.resolve("missing")), "main", "cannot open");
    refuses(Checkout.init(temp.resolve("empty")), "HEAD", "no commits");
  }

  @Test
  void refusesADamagedRepository() throws Exception {
    refuses(repo.write(".git/index", "garbage"), "main", "cannot read the repository");
    refuses(repo.write(".git/config", "[core"), "main", "cannot read the repository");
    refuses(new Checkout(temp).write(".git", "gitdir: gone"), "main", "cannot read the repository");
  }

  /** In a JVM of its own, because JGit measures a file system only once. */
  @Test
  void writesNothingPrintsNothingAndRunsNoFilter() throws Exception {
    Checkout home = new Checkout(temp.resolve("home")).write(".config/git/ignore", "*.log\n");
    repo.git("gc").git("config", "filter.spy.clean", "touch filtered; cat");
    repo.write(".git/info/attributes", "* filter=spy\n").write("first", "y").write("a.log", "x");
    Map<Path, FileTime> before = times();

    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Duser.home=" + home.root(),
            "-cp",
            System.getProperty("java.class.path"),
            PrintFiles.class.getName());
    builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|.*JAVA.*_OPTIONS"));
    Process process = builder.directory(repo.root().toFile()).redirectErrorStream(true).start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("[first, src/a]");
    assertThat(process.waitFor()).isZero();
    assertThat(times()).isEqualTo(before);
  }

  static final class PrintFiles {
    public static void main(String[] args) {
      System.out.print(GitChanges.since(Path.of(""), "main").files());
    }
  }

  /** A folder's time shows even a file that came and went. */
  private Map<Path, FileTime> times() throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    try (Stream<Path> paths = Files.walk(temp)) {
      for (Path path : paths.toList()) {
        times.put(path, Files.getLastModifiedTime(path));
      }
    }
    return times;
  }

  private static void refuses(Checkout checkout, String ref, String... parts) {
    assertThatThrownBy(() -> checkout.since(ref))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(parts);
  }
}
