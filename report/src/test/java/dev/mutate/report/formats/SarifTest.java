package dev.mutate.report.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutate.model.Explanation;
import dev.mutate.model.Operator;
import dev.mutate.model.Verdict;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SarifTest {
  private final Shop shop = new Shop();

  @Test
  void hasTheMissedMutantsByRankWithAcceptedOnesSuppressed() throws IOException {
    shop.accept(shop.survivor(3, "known", 9), "later");
    shop.add(0, Verdict.NOT_COVERED);
    shop.survivor(5, "age", 1);
    shop.add(6, Verdict.killed("a#b", "wrong"));

    JsonNode run = run();

    JsonNode results = run.path("results");
    assertThat(results.findValuesAsText("mutantId/v1"))
        .containsExactly("00000003abcdef00", "00000002abcdef00", "00000001abcdef00");
    assertThat(results.findValuesAsText("level")).containsExactly("warning", "note", "warning");
    assertThat(results.at("/0/message/text").asText())
        .isEqualTo(
            "Survived: >= became >. `age` was never 18. Test to extend: shop.AgesTest#adults."
                + " See: mutate show 00000003");
    assertThat(results.findValues("region").stream().limit(2).map(JsonNode::toString))
        .containsExactly(
            "{\"startLine\":5,\"startColumn\":13,\"endLine\":5,\"endColumn\":15}",
            "{\"startLine\":1}");
    assertThat(results.at("/0/suppressions")).hasToString("[]");
    assertThat(results.at("/2/suppressions/0/justification").asText()).isEqualTo("later");
    assertThat(run.at("/invocations/0/executionSuccessful").asBoolean()).isTrue();
  }

  @Test
  void eachResultPointsAtItsRule() throws IOException {
    for (Operator operator : Operator.values()) {
      shop.add(3, operator, "changed", Verdict.SURVIVED, Explanation.NONE);
    }

    JsonNode run = run();

    assertThat(run.path("results"))
        .hasSize(Operator.values().length)
        .allSatisfy(
            result ->
                assertThat(run.at("/tool/driver/rules/" + result.path("ruleIndex") + "/id"))
                    .isEqualTo(result.path("ruleId")));
  }

  @Test
  void aPathIsAUriFromTheRoot() throws IOException {
    shop.source("a b/c+d%2F#é.java", "").add(1, Verdict.SURVIVED);

    assertThat(URI.create(run().findValue("uri").asText()))
        .hasToString("src/a%20b/c%2Bd%252F%23%C3%A9.java")
        .hasPath("src/a b/c+d%2F#é.java");
  }

  @Test
  void usersTextIsNoLinkAndNoPlaceholder() throws IOException {
    shop.awkward(3, Verdict.SURVIVED);

    String message = run().at("/results/0/message/text").asText();

    assertThat(message).contains("\\[x\\](http", "{{0}}", "\\\\\\[ 测试");
    assertThat(message.replaceAll("\\\\(.)", "$1").replace("{{0}}", "{0}"))
        .contains("Test to extend: " + Shop.AWKWARD_SHOWN);
  }

  @Test
  void saysWhatItLacks() throws IOException {
    IntStream.range(0, Sarif.MAX_RESULTS + 2).forEach(at -> shop.add(3, Verdict.NOT_COVERED));
    shop.add(3, Verdict.PENDING);

    JsonNode run = run();

    assertThat(run.path("results").size()).isEqualTo(Sarif.MAX_RESULTS);
    assertThat(run.path("invocations").toString())
        .contains("\"executionSuccessful\":false", "1 mutant pending", "2 mutants of the lowest");
  }

  private JsonNode run() throws IOException {
    StringWriter text = new StringWriter();
    Format.SARIF.write(shop.findings(), text);
    return new ObjectMapper().readTree(text.toString()).at("/runs/0");
  }
}
