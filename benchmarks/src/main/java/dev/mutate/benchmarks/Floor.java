package dev.mutate.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * The least that any tool could take: one plain run of the suite, and then each mutant's deciding
 * tests, shared among the workers. Those are a kill's one test, and all that reach an infected
 * survivor.
 */
record Floor(double suite, double deciding) {
  double seconds() {
    return suite + deciding;
  }

  /** For the run in this output folder. The tests' times are those that JUnit reports. */
  static Floor of(SubjectFolder folder, Path out, int jobs)
      throws IOException, InterruptedException {
    Path reports = folder.newRunFolder("plain");
    Launch plain = Suite.download(folder).with(reports, "Running the plain suite");
    List<String> command = new ArrayList<>(plain.command());
    command.add("--reports-dir=" + reports);
    double suite =
        new Launch(plain.purpose(), command, plain.workdir(), plain.log())
            .secondsUntil(List.of())
            .get(0);
    Map<String, Double> times = times(reports);
    JsonNode mutants =
        new ObjectMapper().readTree(out.resolve(Results.FILE).toFile()).path("mutants");
    JsonNode details = new ObjectMapper().readTree(out.resolve("mutate-details.json").toFile());
    double sum = 0;
    for (int at = 0; at < mutants.size(); at++) {
      JsonNode detail = details.path("mutants").path(at);
      if (mutants.path(at).hasNonNull("killedBy")) {
        sum += times.getOrDefault(mutants.path(at).path("killedBy").asText(), 0.0);
      } else if (detail.path("executed").asBoolean()) {
        for (JsonNode test : details.path("testSets").path(detail.path("reachedBy").asInt())) {
          sum += times.getOrDefault(details.path("tests").path(test.asInt()).asText(), 0.0);
        }
      }
    }
    return new Floor(suite, sum / jobs);
  }

  /** In seconds, by class and by {@code class#method}. */
  private static Map<String, Double> times(Path reports) throws IOException {
    Map<String, Double> times = new HashMap<>();
    try (Stream<Path> files = Files.list(reports)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".xml")).toList()) {
        NodeList cases =
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getElementsByTagName("testcase");
        for (int at = 0; at < cases.getLength(); at++) {
          Element each = (Element) cases.item(at);
          String type = each.getAttribute("classname");
          double seconds = Double.parseDouble(each.getAttribute("time").replace(",", ""));
          times.merge(type, seconds, Double::sum);
          times.merge(
              type + "#" + each.getAttribute("name").replaceFirst("(?s)[(\\[].*", ""),
              seconds,
              Double::sum);
        }
      }
    } catch (ParserConfigurationException | SAXException unreadable) {
      throw new IOException("Cannot read the reports in " + reports, unreadable);
    }
    return times;
  }
}
