package dev.mutate.report.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.BadInputException;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Matrix;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Result;
import dev.mutate.model.TestName;
import dev.mutate.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredMatrixTest {
  private static final String ID = "0123456789abcdef";
  private static final Result KILLED = result(Verdict.killed("a.T#x", "no"));

  @TempDir Path folder;

  private static Result result(Verdict verdict) {
    Mutant mutant =
        new Mutant(ID, "a.A", "m", "()V", "a/A.java", 1, Operator.NEGATE, "negated", "", null);
    return new Result(List.of(new JudgedMutant(mutant, verdict)), List.of(), List.of());
  }

  private static Matrix suite(String name, Path project, Matrix.Kill kill) {
    Duration time = Duration.ofNanos(1_234_567);
    return new Matrix(
        List.of(
            new Matrix.Test(
                name, new TestName("a.T", "a.T$In", "\"x#/y"), List.of(), time, time, List.of()),
            new Matrix.Test(
                name, new TestName("a.U", "b.V$In", ""), List.of("b.W"), time, time, List.of(0))),
        Map.of(ID, List.of(kill)),
        List.of("a.Flaky"),
        List.of(project.resolve(name)),
        true);
  }

  private static Matrix matrix(Path project) {
    return suite("core", project, new Matrix.Kill(0, List.of()))
        .plus(suite("web", project, new Matrix.Kill(1, List.of(0))));
  }

  private void expectRefusal(Result result, String words) {
    assertThatThrownBy(() -> StoredMatrix.read(result, folder, folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
  }

  @Test
  void comesBackWholeInAProjectThatHasMoved() {
    StoredMatrix.write(matrix(folder), KILLED, folder, folder);

    Matrix read = StoredMatrix.read(KILLED, folder.resolve("moved"), folder);

    assertThat(read).isEqualTo(matrix(folder.resolve("moved")));
    assertThat(read.kills().get(ID)).contains(new Matrix.Kill(3, List.of(2)));
    assertThat(read.tests().get(3).needs()).containsExactly(2);
  }

  @Test
  void onlyTheCompleteMatrixOfThisRunWillDo() {
    expectRefusal(KILLED, "Do 'mutate run --matrix' first");
    StoredMatrix.write(matrix(folder).plus(Matrix.UNFINISHED), KILLED, folder, folder);
    expectRefusal(KILLED, "before its matrix was complete");
    expectRefusal(result(Verdict.SURVIVED), "not of the same run");
    StoredMatrix.write(Matrix.UNFINISHED, result(Verdict.PENDING), folder, folder);
    expectRefusal(result(Verdict.PENDING), "1 mutant pending");
  }

  @Test
  void aCellOfNoTestIsDamage() throws IOException {
    StoredMatrix.write(matrix(folder), KILLED, folder, folder);
    Path file = folder.resolve(StoredMatrix.FILE);
    Files.writeString(file, Files.readString(file).replace("\"killedBy\":[0]", "\"killedBy\":[4]"));

    expectRefusal(KILLED, "'killedBy' is missing or wrong");
  }
}
