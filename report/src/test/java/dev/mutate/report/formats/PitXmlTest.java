package dev.mutate.report.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Explanation;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.Status;
import dev.mutate.model.Verdict;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class PitXmlTest {
  private final Shop shop = new Shop();

  @Test
  void hasAScoredMutantALineAndNoOther() throws IOException {
    shop.add(3, Verdict.killed("shop.AgesTest#adults", "wrong"));
    shop.survivor(4, "age", 1);
    shop.add(5, Verdict.timedOut("shop.AgesTest", "loops"));
    shop.add(6, Verdict.NOT_COVERED);
    for (Status other : List.of(Status.EQUIVALENT, Status.IGNORED, Status.ERROR, Status.PENDING)) {
      shop.add(7, new Verdict(other, null, null, false, false, Occasion.NEW));
    }

    List<String> lines = xml().lines().toList();

    assertThat(lines).hasSize(7).endsWith("</mutations>");
    assertThat(lines.get(2))
        .isEqualTo(
            """
            <mutation detected='true' status='KILLED' numberOfTestsRun='0'>\
            <sourceFile>Ages.java</sourceFile><mutatedClass>shop.Ages</mutatedClass>\
            <mutatedMethod>fare</mutatedMethod><methodDescription>(I)Z</methodDescription>\
            <lineNumber>3</lineNumber>\
            <mutator>org.pitest.mutationtest.engine.gregor.mutators.ConditionalsBoundaryMutator</mutator>\
            <indexes><index>0</index></indexes><blocks><block>0</block></blocks>\
            <killingTest>shop.AgesTest.adults(shop.AgesTest)</killingTest>\
            <description>&gt;= became &gt;</description></mutation>\
            """);
    assertThat(lines.get(3))
        .contains("'false' status='SURVIVED' numberOfTestsRun='2'", "<index>1<", "<killingTest/>");
    assertThat(lines.get(4)).contains("'true' status='TIMED_OUT'", ">shop.AgesTest</killingTest>");
    assertThat(lines.get(5)).contains("'false' status='NO_COVERAGE'");
  }

  @ParameterizedTest
  @CsvSource({
    "RETURN_CONSTANT, return value became true, returns.BooleanTrueReturnValsMutator",
    "RETURN_CONSTANT, return value became false, returns.BooleanFalseReturnValsMutator",
    "RETURN_CONSTANT, return value became null, returns.NullReturnValsMutator",
    "RETURN_CONSTANT, return value became 0, returns.PrimitiveReturnsMutator",
    "CONNECTOR, && became ||, dev.mutate.connector"
  })
  void namesTheMutator(Operator operator, String description, String mutator) throws Exception {
    shop.add(3, operator, description, Verdict.SURVIVED, Explanation.NONE);

    assertThat(parsed("//mutator")).endsWith(mutator);
  }

  @Test
  void usersTextStaysText() throws Exception {
    shop.awkward(3, Verdict.killed("]]> \ud83d", "wrong"));

    assertThat(parsed("//description")).isEqualTo(Shop.AWKWARD_SHOWN);
    assertThat(parsed("//killingTest")).isEqualTo("]]> \\ud83d");
  }

  private String parsed(String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(xml())));
  }

  private String xml() throws IOException {
    StringWriter text = new StringWriter();
    Format.XML.write(shop.findings(), text);
    return text.toString();
  }
}
