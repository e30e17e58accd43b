package dev.mutate.maven.extension;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvidersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # Surefire | its own | the module's | only | never | Vintage is added
          3.5.2  | ''               | junit                  | junit-vintage | testng | false
          3.5.2  | ''               | junit testng           | testng        | ''     | false
          3.5.2  | ''               | junit api              | ''            | testng | true
          3.5.2  | ''               | junit api engine       | ''            | testng | false
          3.5.2  | ''               | testng api engine      | ''            | testng | false
          3.5.2  | surefire-junit47 | junit api engine       | junit-vintage | testng | true
          3.6.0  | ''               | junit testng api engine | ''           | ''     | true
          2.12.4 | ''               | junit api engine       | junit-vintage | testng | true
          2.12.4 | ''               | api engine             | ''            | testng | false
          """)
  void followSurefiresChoice(
      String version, String own, String present, String only, String never, boolean addsVintage) {
    String artifacts =
        present
            .replace("engine", "junit-platform-engine")
            .replace("api", "junit-jupiter-api junit-platform-commons");

    Providers providers = new Providers(version, Set.of(own), Set.of(artifacts.split(" ")));

    assertThat(String.join(" ", providers.included())).isEqualTo(only);
    assertThat(String.join(" ", providers.excluded())).isEqualTo(never);
    assertThat(providers.lacksVintage()).isEqualTo(addsVintage);
  }
}
