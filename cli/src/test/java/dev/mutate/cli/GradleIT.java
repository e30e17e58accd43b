package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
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
                + "org.gradle.jvmargs="
                + QuickStart.TRUSTING);
    String[] run = {
      "run",
      "--test-task=test",
      "--build-arg=-Pseason=winter",
      "--build-arg=-Pjunit=" + System.getProperty("mutate.libraries")
    };
    List<String> expected = new ArrayList<>(MavenIT.SHOP);
    expected.replaceAll(
        each -> each.startsWith("bonus") ? each.replace("not-covered", "killed") : each);
    expected.add("worth return-constant killed");

    Exit first = Command.run(folder, run).expect(0);

    assertThat(first.verdicts()).isEqualTo(expected);
    assertThat(first.err())
        .contains(
            "skips the tests of vouchers: nightlyTest is disabled, or its onlyIf is false",
            "so the tests run on 4.13.2.");
    assertThat(folder.resolve("till/build/test-results")).doesNotExist();
    assertThat(Command.run(folder, run).expect(0).err()).doesNotContain("Gradle", "Running");
  }
}
