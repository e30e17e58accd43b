package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleIT {
  @TempDir Path folder;

  @Test
  void takesEachProjectsTestsFromItsTasksAndLeavesTheBuildAlone() throws Exception {
    Programs.require("gradle");
    new Sample(folder)
        .resources("/builds/shop")
        .file(
            "gradle.properties",
            "org.gradle.daemon=false\norg.gradle.configuration-cache=true\n"
                + "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n");
    String[] run = {
      "run",
      "--test-task=test",
      "--build-arg=-Pseason=winter",
      "--build-arg=-Pjunit=" + System.getProperty("mutate.libraries")
    };
    List<String> expected =
        MavenIT.SHOP.stream()
            .map(each -> each.startsWith("bonus") ? each.replace("not-covered", "killed") : each)
            .toList();

    assertThat(Command.run(folder, run).expect(0).verdicts()).isEqualTo(expected);

    assertThat(folder.resolve("till/build/test-results")).doesNotExist();
    assertThat(Command.run(folder, run).expect(0).err()).doesNotContain("Gradle", "Running");
  }
}
