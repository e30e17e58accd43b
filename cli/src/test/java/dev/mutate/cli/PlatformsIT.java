package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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

  @Test
  void namesTheLauncherToAddForAnUnknownPlatform() throws Exception {
    Sample sample = Ages.in(folder).compile();
    sample.file("future/org/junit/platform/engine/TestEngine.class", "");
    sample.jar("future", "Implementation-Version: 7.2.1");

    Command.run(folder, "run", "--classes=classes", "--tests=tests", "--classpath=future.jar")
        .expectRefusal(2, "org.junit.platform:junit-platform-launcher:7.2.1");
  }

  @Test
  void usesTheGivenLauncherAndChoosesByTags() throws Exception {
    Sample sample =
        Ages.in(folder, Libraries.LAUNCHER)
            .test(
                """
        package shop;
        import org.junit.jupiter.api.*;
        class AgesTest {
          @Test @Tag("fast") void chosen() { Assertions.assertEquals(10, Ages.fare(30)); }
          @Test @Tag("fast") @Tag("edge") void excluded() { Assertions.assertEquals(10, Ages.fare(18)); }
          @Test void notIncluded() { Assertions.assertEquals(10, Ages.fare(18)); }
        }
        """);

    Ages.expectVerdicts(
        sample.compile().run("--include-tags", "fast | other", "--exclude-tags", "edge"));
  }

  @Test
  void runsPlainJUnit4WithARunnerAndCategories() throws Exception {
    Sample sample =
        new Sample(folder, Libraries.JUNIT_4)
            .main(Ages.SOURCE)
            .test("package shop; public interface Edge {}")
            .test(
                """
        package shop;
        import org.junit.*;
        import org.junit.experimental.categories.Category;
        import org.junit.runners.Parameterized;
        @org.junit.runner.RunWith(Parameterized.class)
        public class AgesTest {
          @Parameterized.Parameters public static Object[] ages() { return new Object[] {30, 40}; }
          @Parameterized.Parameter public int age;
          @Test public void chosen() { Assert.assertEquals(10, Ages.fare(age)); }
          @Test @Category(Edge.class) public void excluded() { Assert.assertEquals(10, Ages.fare(18)); }
        }
        """);

    Ages.expectVerdicts(sample.compile().run("--exclude-tags", "shop.Edge"));
  }

  @Test
  void runsTestNgWithGroups() throws Exception {
    Sample sample =
        new Sample(folder, Libraries.TESTNG)
            .main(Ages.SOURCE)
            .test(
                """
        package shop;
        import org.testng.Assert;
        import org.testng.annotations.*;
        public class AgesTest {
          @DataProvider Object[][] ages() { return new Object[][] {{30}, {40}}; }
          @Test(groups = "fast") public void first() {}
          @Test(groups = "fast", dataProvider = "ages", dependsOnMethods = "first")
          public void chosen(int age) { Assert.assertEquals(Ages.fare(age), 10); }
          @Test public void notIncluded() { Assert.assertEquals(Ages.fare(18), 10); }
        }
        """);

    Ages.expectVerdicts(sample.compile().run("--include-tags", "fast"));
    assertThat(folder.resolve("test-output")).doesNotExist();
  }
}
