package dev.mutate.project.builds;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element of a build's file, or of a build tool's answer. Paths into it are names joined by
 * slashes. An attribute is a child whose name starts with {@code @}.
 */
record XmlNode(String name, String text, List<XmlNode> children) {
  static final XmlNode EMPTY = new XmlNode("", "", List.of());

  /** The root of a file; empty if it is not well-formed. */
  static Optional<XmlNode> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The parser's own handler prints each error as well as throwing it.
      parser.setErrorHandler(new DefaultHandler());
      return Optional.of(of(parser.parse(in).getDocumentElement()));
    } catch (SAXException malformed) {
      return Optional.empty();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static XmlNode of(Element element) {
    NodeList nodes = element.getChildNodes();
    List<XmlNode> children =
        IntStream.range(0, nodes.getLength())
            .mapToObj(nodes::item)
            .filter(Element.class::isInstance)
            .map(node -> of((Element) node))
            .toList();
    NamedNodeMap attributes = element.getAttributes();
    Stream<XmlNode> named =
        IntStream.range(0, attributes.getLength())
            .mapToObj(attributes::item)
            .map(each -> new XmlNode("@" + each.getNodeName(), each.getNodeValue(), List.of()));
    return new XmlNode(
        element.getTagName(),
        children.isEmpty() ? element.getTextContent() : "",
        Stream.concat(children.stream(), named).toList());
  }

  List<XmlNode> all(String path) {
    List<XmlNode> found = List.of(this);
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
  XmlNode at(String path) {
    return all(path).stream().findFirst().orElse(EMPTY);
  }

  String text(String path) {
    return at(path).text;
  }

  List<String> texts(String path) {
    return all(path).stream().map(XmlNode::text).toList();
  }

  /** The files that the elements at this path name, as seen from a folder. */
  List<Path> files(String path, Path folder) {
    return texts(path).stream()
        .filter(each -> !each.isBlank())
        .map(each -> folder.resolve(each).normalize())
        .distinct()
        .toList();
  }

  /** The elements at this path, each of which has a {@code name} and a {@code value}. */
  Map<String, String> pairs(String path) {
    Map<String, String> pairs = new LinkedHashMap<>();
    all(path).forEach(pair -> pairs.put(pair.text("name"), pair.text("value")));
    return pairs;
  }

  /** Each child's text by its name, as in {@code <properties>}. */
  Map<String, String> toMap() {
    Map<String, String> map = new LinkedHashMap<>();
    children.forEach(child -> map.put(child.name, child.text));
    return map;
  }
}
