package dev.mutate.runner.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadsTest {
  @ParameterizedTest
  @CsvSource({
    "./shop/./fare.txt, shop/fare.txt",
    "shop/old/../../rates//vat/, rates/vat",
    "shop/../../../above, ../../above",
    "shop/../what?*<is>\\this, what?*<is>\\this",
    "./, ''"
  })
  void aResourcesNameLosesItsDotsWhateverElseItHolds(String asked, String plain) {
    assertThat(Reads.withoutDots(asked)).isEqualTo(plain);
  }
}
