package dev.mutate.selection;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the failures from a report in JUnit's XML, as Surefire and Gradle write it. */
final class TestReport {
  /** The last two are Surefire's, for a test that passed when it was run again. */
  private static final Set<String> FAILURES =
      Set.of("failure", "error", "flakyFailure", "flakyError");

  /**
   * A test case that failed. Its names may be those for display.
   *
   * @param trace its stack trace
   */
  record Failure(String suite, String className, String name, String trace) {}

  private TestReport() {}

  static List<Failure> failures(Path file) throws IOException, XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    List<Failure> failures = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      String suite = "";
      String className = "";
      String name = "";
      while (xml.hasNext()) {
        String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
        if (element.equals("testsuite")) {
          suite = attribute(xml, "name");
        } else if (element.equals("testcase")) {
          className = attribute(xml, "classname");
          name = attribute(xml, "name");
        } else if (FAILURES.contains(element)) {
          failures.add(new Failure(suite, className, name, text(xml)));
        }
      }
    }
    return failures;
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  /** All the text in the current element, however deep. */
  private static String text(XMLStreamReader xml) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    int depth = 1;
    while (depth > 0) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> depth++;
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
        default -> {}
      }
    }
    return text.toString();
  }
}
