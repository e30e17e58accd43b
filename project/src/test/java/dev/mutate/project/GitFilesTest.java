package dev.mutate.project;

import static dev.mutate.project.Checkout.tenLines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Diff;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Which files and lines count as changed. */
class GitFilesTest {
  @TempDir Path temp;
  private Checkout repo;

  @BeforeEach
  void commitTwoFiles() throws Exception {
    repo = Checkout.init(temp.resolve("repo"));
    repo.write("a", tenLines("apple")).write("src/b", tenLines("berry")).commit();
  }

  @Test
  void joinsCommittedStagedUnstagedAndUntracked() throws Exception {
    repo.replace("a", "apple 2", "two").commit();
    repo.replace("a", "apple 4", "four").git("add", "a");
    repo.replace("a", "apple 6", "six").write("new/c", "x\ny");
    Files.delete(repo.root().resolve("src/b"));

    assertThat(repo.changesSince("HEAD~1"))
        .containsExactly("a {2, 4, 6}", "new/c {1, 2}", "src/b {}");
  }

  @Test
  void anEditThatIsUndoneOnDiskIsNone() throws Exception {
    repo.write("a", "other").commit().write("a", tenLines("apple"));

    assertThat(repo.changesSince("HEAD~1")).isEmpty();
  }

  @Test
  void seesAnEditInTheSameTickAsTheIndex() throws Exception {
    FileTime tick = Files.getLastModifiedTime(repo.root().resolve("a"));
    repo.replace("a", "apple 2", "apple X");
    Files.setLastModifiedTime(repo.root().resolve("a"), tick);
    Files.setLastModifiedTime(repo.root().resolve(".git/index"), tick);

    assertThat(repo.changesSince("HEAD")).containsExactly("a {2}");
  }

  @Test
  void leavesOutIgnoredFilesUnlessTheyAreTracked() throws Exception {
    repo.write(".gitignore", "src/\n*.log\n").commit().write(".git/info/exclude", "mine\n");
    repo.write("src/c", "x").write("d/e.log", "x").write("mine", "x");
    repo.write(".mutate/.gitignore", "*\n").write(".mutate/results.json", "{}");
    repo.replace("src/b", "berry 3", "three");

    assertThat(repo.changesSince("HEAD")).containsExactly("src/b {3}");
  }

  @Test
  void marksTheLinesBesideDeletions() throws Exception {
    repo.replace("a", "apple 1\n", "").replace("a", "apple 5\n", "").replace("a", "apple 10\n", "");
    repo.write("src/b", "");

    Diff diff = repo.since("HEAD");

    assertThat(diff.linesBesideDeletions("a")).hasToString("{1, 3, 4, 7}");
    assertThat(diff.changedLines("a")).hasToString("{}");
    assertThat(diff.linesBesideDeletions("src/b")).hasToString("{}");
    assertThat(diff.changedLines("unknown")).hasToString("{}");
  }

  @Test
  void appendingLeavesAnUnendedLastLineAlone() throws Exception {
    repo.write("a", "x").commit().write("a", "x\ny");

    assertThat(repo.changesSince("HEAD")).containsExactly("a {2}");
  }

  @Test
  void followsRenamesStagedOrNot() throws Exception {
    repo.move("a", "c").move("src/b", "d").replace("d", "berry 7", "seven");
    assertThat(repo.changesSince("HEAD")).containsExactly("c {}", "d {7}");

    assertThat(repo.commit().changesSince("HEAD~1")).containsExactly("c {}", "d {7}");
  }

  @Test
  void aCopyIsNew() throws Exception {
    repo.move("src/b", "src/b2").write("z", tenLines("berry"));

    assertThat(repo.changesSince("HEAD"))
        .containsExactly("src/b2 {}", "z {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}");
  }

  @Test
  void lineEndingsAreNoChange() throws Exception {
    repo.replace("a", "\n", "\r\n").replace("src/b", "\n", "\r\n");
    assertThat(repo.changesSince("HEAD")).isEmpty();
    assertThat(repo.commit().changesSince("HEAD~1")).isEmpty();

    repo.replace("a", "apple 2", "two").move("src/b", "c");
    assertThat(repo.changesSince("HEAD~1")).containsExactly("a {2}", "c {}");
  }

  @Test
  void autocrlfIsNoChange() throws Exception {
    Checkout clone = repo.cloneTo(temp.resolve("clone"), "-c", "core.autocrlf=true");

    clone.replace("a", "apple 2", "two").replace("src/b", "nothing", "");

    assertThat(clone.root().resolve("src/b")).content().contains("\r\n");
    assertThat(clone.changesSince("HEAD")).containsExactly("a {2}");
  }

  @Test
  void binaryAndHugeFilesHaveNoLines() throws Exception {
    String huge = "0123456789abcde\n".repeat(FileVersion.HUGE / 16 + 1);
    repo.write("binary", "\0\n").write("edited", huge).write("crlf", huge);
    repo.write("old", huge + "old").commit();

    repo.write("binary", "\0\r\n").write("edited", huge + "x").write("new", "y" + huge);
    repo.replace("crlf", "\n", "\r\n").move("old", "renamed");

    assertThat(repo.changesSince("HEAD"))
        .containsExactly("binary {}", "edited {}", "new {}", "renamed {}");
  }

  @Test
  void takesSpacesAndOtherScripts() throws Exception {
    repo.write("мой код/名 前.java", "x\n").commit();
    repo.write("мой код/名 前.java", "x\ny\n").write("é t", "z");

    assertThat(repo.changesSince("HEAD")).containsExactly("é t {1}", "мой код/名 前.java {2}");
  }

  @Test
  void aFileMayBecomeAFolder() throws Exception {
    Files.delete(repo.root().resolve("a"));
    repo.write("a/c", "x");

    assertThat(repo.changesSince("HEAD")).containsExactly("a {}", "a/c {1}");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreNotFollowed() throws Exception {
    Files.createSymbolicLink(repo.root().resolve("kept"), Path.of("src"));
    repo.commit();
    Files.createSymbolicLink(repo.root().resolve("dangling"), Path.of("nowhere"));

    assertThat(repo.changesSince("HEAD")).containsExactly("dangling {}");
  }

  @Test
  void aSparseCheckoutDeletesNothing() throws Exception {
    repo.git("sparse-checkout", "set", "elsewhere");

    assertThat(repo.root().resolve("src/b")).doesNotExist();
    assertThat(repo.changesSince("HEAD")).isEmpty();
  }

  @Test
  void aConflictCountsAsItIsOnDisk() throws Exception {
    repo.git("checkout", "-b", "side").replace("a", "apple 2", "side").commit();
    repo.git("checkout", "main").replace("a", "apple 2", "main").commit().git(1, "merge", "side");

    assertThat(repo.changesSince("HEAD")).containsExactly("a {2, 4, 5, 6}");
  }

  @Test
  void submodulesCountByTheirFiles() throws Exception {
    Checkout library = Checkout.init(temp.resolve("library")).write("l", tenLines("lime")).commit();
    repo.git("submodule", "add", library.root().toString(), "lib").commit();
    assertThat(repo.changesSince("HEAD")).isEmpty();
    assertThat(repo.since("HEAD~1").files()).containsExactly(".gitmodules", "lib/l");

    Checkout inner = new Checkout(repo.root().resolve("lib"));
    inner.replace("l", "lime 2", "two").commit().replace("l", "lime 3", "three");
    assertThat(repo.changesSince("HEAD")).containsExactly("lib/l {2, 3}");
    assertThat(inner.changesSince("HEAD")).containsExactly("l {3}");

    Checkout withoutIt = repo.commit().cloneTo(temp.resolve("clone"));
    assertThat(withoutIt.changesSince("HEAD")).isEmpty();
    assertThat(withoutIt.changesSince("HEAD~1")).containsExactly("lib {}");
  }

  @Test
  void anUntrackedRepositoryIsNotEntered() throws Exception {
    Checkout.init(repo.root().resolve("other")).write("x", "x");
    Checkout.init(repo.root().resolve("src"));

    assertThat(repo.changesSince("HEAD")).containsExactly("other {}");
  }
}
