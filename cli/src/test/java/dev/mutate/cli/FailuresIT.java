package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a run once a mutant has failed a test. */
class FailuresIT {
  @TempDir Path folder;

  private Sample shop(Libraries framework) throws IOException {
    return new Sample(folder, framework)
        .main("package shop; class Shop { static int half(int sum) { return sum / 2; } }");
  }

  private void expectNothingButTearDownAfterTheFailure(Sample shop) throws Exception {
    assertThat(shop.compile().run("--operators=math").expect(0).verdicts())
        .containsExactly("half math killed");
    assertThat(folder.resolve(".mutate/logs/classes-worker-0.log"))
        .content()
        .contains("[4][8]end", "[16]end")
        .doesNotContain("[16][");
  }

  @Test
  void theRowsAfterAFailureArePassedOver() throws Exception {
    expectNothingButTearDownAfterTheFailure(
        shop(Libraries.JUNIT_5_14)
            .test(
                """
                package shop;
                class ShopTest {
                  @org.junit.jupiter.api.AfterAll static void end() { System.out.println("end"); }
                  @org.junit.jupiter.params.ParameterizedTest
                  @org.junit.jupiter.params.provider.ValueSource(ints = {8, 16})
                  void halves(int n) { int half = Shop.half(n); System.out.print("[" + half + "]"); assert half + half == n; }
                }
                """));
  }

  @Test
  void soAreThoseOfJunit4() throws Exception {
    expectNothingButTearDownAfterTheFailure(
        shop(Libraries.JUNIT_4)
            .test(
                """
                package shop;
                import org.junit.runners.Parameterized;
                @org.junit.runner.RunWith(Parameterized.class)
                public class ShopTest {
                  @Parameterized.Parameter public int n;
                  @Parameterized.Parameters public static Object[] rows() { return new Object[] {8, 16}; }
                  @org.junit.AfterClass public static void end() { System.out.println("end"); }
                  @org.junit.Test
                  public void halves() { int half = Shop.half(n); System.out.print("[" + half + "]"); assert half + half == n; }
                }
                """));
  }

  @Test
  void anOrderedClassRunsToItsEnd() throws Exception {
    shop(Libraries.JUNIT_5_14)
        .test(
            """
            package shop;
            import org.junit.jupiter.api.*;
            @TestMethodOrder(MethodOrderer.MethodName.class)
            class ShopTest {
              @Test void a() { int half = Shop.half(8); System.out.print("[" + half + "]"); assert half == 4; }
              @Test void b() { System.out.println("cleaned"); }
            }
            """)
        .compile()
        .run("--operators=math")
        .expect(0);

    assertThat(folder.resolve(".mutate/logs/classes-worker-0.log"))
        .content()
        .contains("[16]cleaned");
  }
}
