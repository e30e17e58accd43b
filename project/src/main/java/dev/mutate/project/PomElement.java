package dev.mutate.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a POM. Paths into it are child names joined by slashes. */
record PomElement(String name, String text, List<PomElement> children) {
  static final PomElement EMPTY = new PomElement("", "", List.of());

  /**
   * What a parser would refuse: a byte order mark; declarations, which the help plugin misplaces;
   * and properties that plugins set under names such as {@code version.qualifier?}.
   */
  private static final Pattern NOT_XML =
      Pattern.compile("\\uFEFF|<\\?xml [^>]*>|<(?![\\p{L}_][\\p{L}\\w.:-]*>)([^<>]+)>[^<]*</\\1>");

  /**
   * The root of a POM file.
   *
   * @throws SAXException if it is not well-formed XML
   */
  static PomElement read(Path file) throws SAXException {
    try {
      // The help plugin writes UTF-8 whatever it declares.
      String xml = NOT_XML.matcher(new String(Files.readAllBytes(file), UTF_8)).replaceAll("");
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The parser's own handler prints each error as well as throwing it.
      parser.setErrorHandler(new DefaultHandler());
      return of(parser.parse(new InputSource(new StringReader(xml))).getDocumentElement());
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + " (" + e + "). Check the file.", e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static PomElement of(Element element) {
    NodeList nodes = element.getChildNodes();
    List<PomElement> children =
        IntStream.range(0, nodes.getLength())
            .mapToObj(nodes::item)
            .filter(Element.class::isInstance)
            .map(node -> of((Element) node))
            .toList();
    String text = children.isEmpty() ? element.getTextContent().strip() : "";
    return new PomElement(element.getTagName(), text, children);
  }

  List<PomElement> all(String path) {
    List<PomElement> found = List.of(this);
    for (String step : path.split("/", -1)) {
      found =
          found.stream()
              .flatMap(parent -> parent.children.stream())
              .filter(child -> child.name.equals(step))
              .toList();
    }
    return found;
  }

  /** The first element at the path, or an empty one. */
  PomElement at(String path) {
    return all(path).stream().findFirst().orElse(EMPTY);
  }

  /** The first element at the path whose child {@code key} has this text. */
  Optional<PomElement> with(String path, String key, String value) {
    return all(path).stream().filter(each -> each.at(key).text.equals(value)).findFirst();
  }

  /** The build plugin of this project, or an empty element. */
  PomElement plugin(String artifactId) {
    return with("build/plugins/plugin", "artifactId", artifactId).orElse(EMPTY);
  }

  /** Each child's text by its name, as in {@code <properties>}. */
  Map<String, String> toMap() {
    Map<String, String> map = new LinkedHashMap<>();
    children.forEach(child -> map.put(child.name, child.text));
    return map;
  }

  boolean isEmpty() {
    return text.isEmpty() && children.isEmpty();
  }
}
