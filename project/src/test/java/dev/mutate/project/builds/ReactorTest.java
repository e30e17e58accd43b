package dev.mutate.project.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.ProjectModule;
import dev.mutate.model.TestTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReactorTest {
  @TempDir Path dir;

  /** As with Surefire's dependenciesToScan. */
  @Test
  void aSiblingsClassesThatAreScannedForTestsStillHaveTheirMutantsJudged() throws IOException {
    Path kit = compiled("kit/classes");
    Path classes = compiled("till/classes");
    Path tests = compiled("till/tests");

    List<ProjectModule> modules =
        new Reactor(
                List.of(
                    module("till", classes, suite(List.of(tests, kit), tests, classes, kit)),
                    module("kit", kit)))
            .modules();

    assertThat(modules).map(ProjectModule::name).containsExactly("kit", "till");
    ProjectModule till = modules.get(1);
    assertThat(till.tests()).containsExactly(tests, kit);
    assertThat(till.siblings().classes()).containsExactly(kit);
    assertThat(till.libraries()).isEmpty();
  }

  @Test
  void aMultiReleaseBuildsNewerClassesKeepTheirPlaceOnTheClassPath() throws IOException {
    Path classes = compiled("till/classes");
    Path newer = compiled("till/classes/META-INF/versions/11");
    Path tests = compiled("till/tests");

    ProjectModule till =
        new Reactor(List.of(module("till", classes, suite(List.of(tests), tests, newer, classes))))
            .modules()
            .get(0);

    assertThat(till.classes()).containsExactly(newer, classes);
    assertThat(till.libraries()).isEmpty();
  }

  private Path compiled(String name) throws IOException {
    Path folder = Files.createDirectories(dir.resolve(name));
    Files.createFile(folder.resolve("A.class"));
    return folder;
  }

  private BuiltModule.Suite suite(List<Path> tests, Path... classPath) {
    return new BuiltModule.Suite("test", tests, List.of(classPath), dir, List.of(), TestTask.PLAIN);
  }

  private BuiltModule module(String name, Path classes, BuiltModule.Suite... suites) {
    return new BuiltModule(
        name,
        dir.resolve(name),
        List.of(classes),
        List.of(),
        List.of(),
        List.of(),
        List.of(suites));
  }
}
