package dev.mutate.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Source;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingsTest {
  @Test
  void aPathStartsAtTheRootOnlyForAFileBelowIt() {
    Map<String, Source> sources =
        Map.of(
            "a/In.java", new Source(Shop.ROOT.resolve("m/src/a/In.java"), ""),
            "a/Out.java", new Source(Shop.ROOT.resolve("../a/Out.java"), ""),
            "a/Jar.java", new Source(null, ""));
    Findings findings = Shop.findings(new Shop().result().withSources(sources));

    assertThat(Stream.of("a/In.java", "a/Out.java", "a/Jar.java", "a/No.java").map(findings::path))
        .containsExactly("m/src/a/In.java", "a/Out.java", "a/Jar.java", "a/No.java");
  }
}
