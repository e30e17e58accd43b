package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A confirmation leaves out a slow test only where nothing of the survivor's can get to it. */
class ConfirmationIT {
  @TempDir Path folder;

  private Sample shop() throws IOException {
    return new Sample(folder, Libraries.JUNIT_5_14)
        .main(
            """
            package shop;
            import java.util.Locale;
            public class Shop {
              static int open;
              static int seen;
              static boolean isAlarmed;
              static void close() { open = 0; }
              static void visit() { open = 1; close(); }
              static void pass() { seen = open; }
              static void alarm() { isAlarmed = true; }
              static void pay(int sum) { if (sum < 0) { alarm(); } }
              static void reset(Locale locale) { Locale.setDefault(locale); }
              static void greet() { Locale old = Locale.getDefault(); Locale.setDefault(Locale.KOREA); reset(old); }
              static int half(int sum) { return sum / 2; }
            }
            """)
        .test(
            """
            package shop;
            import org.junit.jupiter.api.Test;
            class ATest {
              @Test void visit() { Shop.visit(); }
              @Test void pay() { Shop.pay(1); }
              @Test void greet() { Shop.greet(); }
              @Test void half() { Shop.half(8); }
            }
            """)
        .test(
            "package shop; class BTest { @org.junit.jupiter.api.Test void pass() { Shop.pass(); } }")
        .main(
            "package shop; class Desk { static int seen() { return Shop.seen; } static boolean isAlarmed() { return Shop.isAlarmed; } }")
        .test(
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class SlowTest {
              @BeforeEach void dawdle() { for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {} }
              @Test void seen() { assertEquals(0, Desk.seen()); }
              @Test void calm() { assertFalse(Desk.isAlarmed()); }
              @Test void locale() { assertNotEquals("ko", java.util.Locale.getDefault().getLanguage()); }
              @Test void apart() { System.out.println("The slow test ran"); }
            }
            """)
        .compile();
  }

  @ParameterizedTest
  @CsvSource({"visit, remove-call, seen", "pay, negate, calm", "greet, remove-call, locale"})
  void findsTheKillOfASlowTestThatNeverReachesTheMutant(String method, String operator, String test)
      throws Exception {
    Exit exit = shop().run("--include=*.Shop#" + method, "--operators=" + operator).expect(0);

    assertThat(exit.mutants().get(exit.mutants().size() - 1).path("killedBy").asText())
        .isEqualTo("shop.SlowTest#" + test);
  }

  @Test
  void sparesASlowTestThatSharesNothingWithTheSurvivor() throws Exception {
    Exit exit = shop().run("--include=*.Shop#half").expect(0);

    assertThat(exit.verdicts()).isNotEmpty().allMatch(verdict -> verdict.endsWith(" survived"));
    assertThat(exit.out()).doesNotContain("unconfirmed");
    // The recording runs each test twice.
    assertThat(log()).filteredOn("The slow test ran"::equals).hasSize(2);
  }

  @Test
  void findsTheKillOfASlowTestThatMeetsTheSurvivorInALibraryOrThroughAnExtension()
      throws Exception {
    Sample library =
        new Sample(folder.resolve("library"))
            .main(
                "package lib; public class Tally { static int sum; public static int add(int n) { return sum += n; } }")
            .compile();
    Sample shop = new Sample(folder, Libraries.JUNIT_5_14);
    shop.library(library.jar("classes"));
    shop.main(
            """
            package shop;
            public class Shop {
              int open;
              void close() { open = 0; }
              void visit() { open = 1; close(); }
              static int even(int n) { return lib.Tally.add(n - n); }
            }
            """)
        .test(
            """
            package shop;
            import org.junit.jupiter.api.extension.*;
            class OneShop implements ParameterResolver {
              public boolean supportsParameter(ParameterContext p, ExtensionContext c) { return true; }
              public Object resolveParameter(ParameterContext p, ExtensionContext c) {
                return c.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent("shop", key -> new Shop());
              }
            }
            """)
        .test(
            "package shop; class ATest { @org.junit.jupiter.api.Test void even() { Shop.even(1); } }")
        .test(
            """
            package shop;
            @org.junit.jupiter.api.extension.ExtendWith(OneShop.class)
            class BTest { @org.junit.jupiter.api.Test void visit(Shop shop) { shop.visit(); } }
            """)
        .test(
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class SlowTest {
              @BeforeEach void dawdle() { for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {} }
              @Test void sum() { assertEquals(0, lib.Tally.add(0)); }
              @Test @org.junit.jupiter.api.extension.ExtendWith(OneShop.class)
              void closed(Shop shop) { assertEquals(0, shop.open); }
            }
            """)
        .compile();

    Exit exit = shop.run("--operators=math,remove-call").expect(0);

    assertThat(exit.mutants())
        .extracting(mutant -> mutant.path("killedBy").asText())
        .containsExactly("shop.SlowTest#closed", "shop.SlowTest#sum");
  }

  @Test
  void runsALongComputationThatKeepsNothingOnceToRecordAndOnceForItsSurvivor() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main("package shop; class Shop { static int half(int sum) { return sum / 2; } }")
            .test(
                """
                package shop;
                class ShopTest {
                  @org.junit.jupiter.api.Test void quick() {}
                  @org.junit.jupiter.api.Test void slow() {
                    for (int i = 0; i < 5_000_000; i++) { Shop.half(8); }
                    for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {}
                    System.out.println("Half is " + Shop.half(8));
                  }
                }
                """)
            .compile()
            .run("--operators=math")
            .expect(0);

    assertThat(exit.verdicts()).containsExactly("half math survived");
    assertThat(exit.out()).doesNotContain("unconfirmed");
    // The last run looks at values for the hint.
    assertThat(log())
        .filteredOn(line -> line.startsWith("Half"))
        .containsExactly("Half is 4", "Half is 16", "Half is 4");
  }

  private List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve(".mutate/logs/classes-worker-0.log"));
  }

  @Test
  void keepsASlowTestThatLeavesTheStateWhichASurvivorFailsToClear() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                "package shop; class Shop { static int open; static void close() { open = 0; } static void reset() { close(); } }")
            .test(
                """
                package shop;
                class ATest {
                  @org.junit.jupiter.api.Test void opens() {
                    for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) { Shop.open = 1; }
                  }
                }
                """)
            .test(
                "package shop; class BTest { @org.junit.jupiter.api.Test void resets() { Shop.reset(); assert Shop.open == 0; } }")
            .compile()
            .run("--operators=remove-call")
            .expect(0);

    assertThat(exit.verdicts()).containsExactly("reset remove-call killed");
  }

  @Test
  void killsAMutantWhoseResultALongTestKeepsInsideAConstant() throws Exception {
    Exit exit =
        new Sample(folder, Libraries.JUNIT_5_14)
            .main(
                """
                package shop;
                class Shop {
                  static final Shop ONE = new Shop();
                  final int[] memo = new int[1];
                  int half() { if (memo[0] == 0) { memo[0] = half(8); } return memo[0]; }
                  static int half(int sum) { return sum / 2; }
                }
                """)
            .test(
                """
                package shop;
                class ShopTest {
                  @org.junit.jupiter.api.Test void slow() {
                    for (int i = 0; i < 5_000_000; i++) { assert Shop.ONE.half() == 4; }
                    for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {}
                  }
                }
                """)
            .compile()
            .run("--operators=math")
            .expect(0);

    assertThat(exit.verdicts()).containsExactly("half math killed");
  }

  private Exit runWithAnUnusedResult(String check) throws Exception {
    return new Sample(folder, Libraries.JUNIT_5_14)
        .main(
            "package shop; class Shop { int sold; private Shop sell() { sold++; return this; } void visit() { sell(); } }")
        .test(
            """
          package shop;
          class ShopTest {
            @org.junit.jupiter.api.Test void slow() throws Exception {
              for (long end = System.nanoTime() + 60_000_000; System.nanoTime() < end; ) {}
              System.out.println("The slow test ran");
              %s
            }
          }
          """
                .formatted(check))
        .compile()
        .run("--operators=return-constant")
        .expect(0);
  }

  @Test
  void sparesASlowTestThatCannotNoticeADroppedResult() throws Exception {
    assertThat(runWithAnUnusedResult("new Shop().visit();").verdicts())
        .containsExactly("sell return-constant equivalent");
    // Twice for the recording, and once for the hint.
    assertThat(log()).filteredOn("The slow test ran"::equals).hasSize(3);
  }

  @Test
  void aSlowTestThatUsesReflectionStillNoticesIt() throws Exception {
    Exit exit =
        runWithAnUnusedResult(
            "var sell = Shop.class.getDeclaredMethod(\"sell\"); sell.setAccessible(true); assert sell.invoke(new Shop()) != null;");

    assertThat(exit.verdicts()).containsExactly("sell return-constant killed");
  }
}
