package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Libraries that share the test JVM with Mutate's agent, and have machinery of their own. */
class NeighboursIT {
  @TempDir Path folder;

  @Test
  void jqwikDrawsTheSameInputsEveryTimeAndLeavesNoDatabase() throws Exception {
    Sample sample =
        Ages.in(folder, Libraries.JQWIK)
            .withTwoJobs()
            .test(
                """
        package shop;
        import java.nio.file.*;
        import net.jqwik.api.*;
        import net.jqwik.api.constraints.IntRange;
        class AgesTest {
          @Property(tries = 1, edgeCases = EdgeCasesMode.NONE)
          boolean adultsPayInFull(@ForAll @IntRange(min = 19) int age) throws Exception {
            Files.writeString(Path.of("drawn"), age + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return Ages.fare(age) == 10;
          }
        }
        """);

    Ages.expectVerdicts(sample.compile().run());
    List<String> drawn = Files.readAllLines(folder.resolve("drawn"));
    assertThat(drawn).hasSizeGreaterThan(2).containsOnly(drawn.get(0));
    assertThat(folder.resolve(".jqwik-database")).doesNotExist();
  }

  @Test
  void springBootBuildsItsCachedBeansAgainUnderAMutant() throws Exception {
    Sample sample =
        Ages.in(folder, Libraries.SPRING_BOOT)
            .withTwoJobs()
            .main(
                """
        package shop;
        public class Till {
          public final int total;
          public final int change;
          public Till() {
            int price = Integer.parseInt("7");
            total = price * 3;
            change = 50 - price;
          }
        }
        """)
            .test(
                """
        package shop;
        import org.junit.jupiter.api.*;
        @org.springframework.boot.test.context.SpringBootTest(classes = Till.class)
        class AgesTest {
          @org.springframework.beans.factory.annotation.Autowired Till till;
          @Test void addsUp() { Assertions.assertEquals(21, till.total); }
        }
        """);

    assertThat(sample.compile().run("--include", "shop.Till").expect(0).verdicts())
        .containsExactly("<init> math killed", "<init> math survived");
  }

  @Test
  void jacocoInstrumentsTheWovenClasses() throws Exception {
    String agent = "-javaagent:" + Libraries.JACOCO_AGENT.jars().get(0);

    Ages.expectVerdicts(Ages.in(folder).compile().run("--jvm-arg", agent));
    assertThat(folder.resolve("jacoco.exec")).exists();
  }

  @Test
  void mockitoKeepsTheMutantsOfAClassThatItRetransforms() throws Exception {
    Sample sample =
        Ages.in(folder, Libraries.MOCKITO)
            .main(Ages.SOURCE.replace("static ", "").replace("public class", "public final class"))
            .test(
                """
        package shop;
        import static org.mockito.Mockito.*;
        import org.junit.jupiter.api.*;
        @org.junit.jupiter.api.extension.ExtendWith(org.mockito.junit.jupiter.MockitoExtension.class)
        class AgesTest {
          @org.mockito.Spy Ages ages = new Ages();
          @Test void adultsPayInFull() {
            doReturn(1).when(ages).fare(18);
            Assertions.assertEquals(11, ages.fare(18) + ages.fare(30));
          }
        }
        """);

    Ages.expectVerdicts(sample.compile().run());
  }

  @Test
  void wovenClassesWorkInALoaderThatSeesOnlyTheJdk() throws Exception {
    Sample sample =
        Ages.in(folder)
            .test(
                """
        package shop;
        import java.net.*;
        class AgesTest {
          @org.junit.jupiter.api.Test void adultsPayInFull() throws Exception {
            URL[] classes = {new java.io.File("classes").toURI().toURL()};
            ClassLoader isolated = new URLClassLoader(classes, null) {
              @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                return name.startsWith("java.") ? super.loadClass(name, resolve) : findClass(name);
              }
            };
            assert isolated.loadClass("shop.Ages").getMethod("fare", int.class).invoke(null, 30).equals(10);
          }
        }
        """);

    Ages.expectVerdicts(sample.compile().run());
  }
}
