package dev.mutate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    assertThat(Files.readAllLines(folder.resolve(".mutate/logs/classes-worker-0.log")))
        .filteredOn("The slow test ran"::equals)
        .hasSize(2);
  }
}
