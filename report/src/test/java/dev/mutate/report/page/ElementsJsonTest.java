package dev.mutate.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutate.model.Result;
import dev.mutate.report.Shop;
import dev.mutate.report.SourceText;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ElementsJsonTest {
  @Test
  void hasWhatTheSchemaDemands() throws IOException {
    JsonNode report = report(Runs.everyStatus());

    assertThat(report.get("schemaVersion").textValue()).isEqualTo("2");
    assertThat(report.get("thresholds")).hasToString("{\"high\":80,\"low\":60}");
    assertThat(report.get("files").fieldNames()).toIterable().containsExactly("src/shop/Ages.java");
    assertThat(file(report).get("language").textValue()).isEqualTo("java");
    assertThat(file(report).get("source").textValue())
        .isEqualTo(Runs.everyStatus().sources().get(Shop.FILE).text());
    assertThat(file(report).at("/mutants/0").toString().replace('"', '\''))
        .isEqualTo(
            "{'id':'00000001abcdef00','mutatorName':'boundary','description':'>= became >',"
                + "'location':{'start':{'line':3,'column':13},'end':{'line':3,'column':15}},"
                + "'replacement':'<','status':'Killed','statusReason':'expected 3',"
                + "'killedBy':['0'],'coveredBy':['1','0']}");
    assertThat(report.at("/testFiles/shop.FaresTest/tests"))
        .hasToString("[{\"id\":\"0\",\"name\":\"shop.FaresTest#sums\"}]");
    assertThat(report.get("testFiles").findValuesAsText("id")).containsOnly("0", "1", "2");
  }

  @Test
  void givesEachStatusItsNameAndReason() throws IOException {
    String hint = "`age` was never 18.\nTest to extend: shop.AgesTest#adults";

    assertThat(file(report(Runs.everyStatus())).get("mutants"))
        .map(each -> each.get("status").textValue() + " | " + each.get("statusReason").textValue())
        .containsExactly(
            "Killed | expected 3",
            "Killed | expected 3",
            "Timeout | it looped",
            "Survived | " + hint,
            "Survived | " + hint,
            "NoCoverage | No test calls `fare`.",
            "Survived | " + hint + "\nAccepted as a known gap: only a log shows it",
            "Ignored | Equivalent, proven by equal-at-boundary: both give 18",
            "RuntimeError | the worker died",
            "Ignored | a logging call");
  }

  @Test
  void placesMutantsThatHaveNoEditOrNoLine() throws IOException {
    JsonNode file = file(report(Runs.placeless()));

    assertThat(file.get("source").textValue()).startsWith("  val a = b > c\nval d = 1\n");
    assertThat(placed(file))
        .containsExactly(
            "1 val a = b > c", "7 >= became >", "7 condition negated", "8 >= became >");
    assertThat(file.findValues("replacement")).isEmpty();
  }

  @Test
  void describesMutantsOnTheirLinesWhereThereIsNoSource() throws IOException {
    JsonNode file = file(report(Runs.placeless().withSources(Map.of())));

    assertThat(placed(file))
        .containsExactly("1 >= became >", "7 >= became >", "7 condition negated", "8 >= became >");
    assertThat(file.get("source").textValue()).endsWith("// fare, line unknown: >= became >\n");
  }

  @Test
  void cutsOnlyLongListsAndKeepsTheKiller() throws IOException {
    JsonNode mutants = file(report(Runs.widelyCovered())).get("mutants");

    assertThat(mutants.at("/0/coveredBy")).hasSize(3);
    assertThat(mutants.get(0).has("statusReason")).isFalse();
    assertThat(mutants.at("/1/coveredBy")).hasSize(999).contains(mutants.at("/1/killedBy/0"));
    assertThat(mutants.at("/1/statusReason").textValue()).endsWith("it has 999 of 2000.");
  }

  @Test
  void keepsEveryCharacterThatUtf8CanHold() throws IOException {
    JsonNode report = report(Runs.hostile());

    String text = Runs.HOSTILE.replace('\ud800', '?');
    JsonNode file = report.get("files").get("shop/" + text + "java");
    assertThat(file.get("source").textValue())
        .isEqualTo("// " + text + "\ra >= b; // " + text + "\r\n");
    assertThat(file.at("/mutants/0/replacement").textValue()).isEqualTo(text);
    assertThat(report.get("testFiles").findValuesAsText("name")).containsExactly(text);
  }

  private static JsonNode report(Result result) throws IOException {
    StringWriter out = new StringWriter();
    ElementsJson.write(Shop.findings(result), out);
    return new ObjectMapper().readTree(out.toString().getBytes(UTF_8));
  }

  private static JsonNode file(JsonNode report) {
    return report.get("files").elements().next();
  }

  /** Each mutant's line, and the text that its location covers. */
  private static List<String> placed(JsonNode file) {
    SourceText text = new SourceText(file.get("source").textValue());
    return file.findValues("location").stream()
        .map(
            at ->
                Shop.edit(
                    at.at("/start/line").asInt(),
                    at.at("/start/column").asInt(),
                    at.at("/end/line").asInt(),
                    at.at("/end/column").asInt(),
                    ""))
        .map(edit -> edit.start().line() + " " + text.original(edit))
        .toList();
  }
}
