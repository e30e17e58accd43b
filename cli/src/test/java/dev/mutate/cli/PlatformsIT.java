package dev.mutate.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"JUNIT_5_8", "JUNIT_5_11", "JUNIT_5_14", "JUNIT_6"})
  void bringsTheLauncherThatMatches(Libraries junit) throws Exception {
    Ages.expectVerdicts(
        new Sample(folder, junit).main(Ages.SOURCE).test(Ages.TEST).compile().run());
  }
}
