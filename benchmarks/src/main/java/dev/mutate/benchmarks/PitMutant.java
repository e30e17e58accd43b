package dev.mutate.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * One of PIT's mutants, as {@code mutations.xml} gives it.
 *
 * @param file below the source root, as in our own results
 * @param index of the instruction in its method; of the first copy, in a {@code finally} block
 * @param operator our name for its mutator
 */
record PitMutant(
    String className,
    String method,
    String descriptor,
    String file,
    int line,
    int index,
    String operator,
    String description,
    String status)
    implements Described {

  /** In the order of our own results: PIT's is by mutator, and by which worker finished first. */
  static List<PitMutant> readAll(Path mutationsXml) throws IOException {
    NodeList mutations;
    try {
      mutations =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(mutationsXml.toFile())
              .getElementsByTagName("mutation");
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException("cannot read PIT's report " + mutationsXml + ": " + e.getMessage(), e);
    }
    return IntStream.range(0, mutations.getLength())
        .mapToObj(i -> of((Element) mutations.item(i)))
        .sorted(
            Comparator.comparing(PitMutant::file)
                .thenComparingInt(PitMutant::line)
                .thenComparingInt(PitMutant::index))
        .toList();
  }

  private static PitMutant of(Element mutation) {
    String className = text(mutation, "mutatedClass");
    String folder = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
    return new PitMutant(
        className,
        text(mutation, "mutatedMethod"),
        text(mutation, "methodDescription"),
        folder + text(mutation, "sourceFile"),
        Integer.parseInt(text(mutation, "lineNumber")),
        Integer.parseInt(text(mutation, "index")),
        operator(text(mutation, "mutator")),
        text(mutation, "description"),
        mutation.getAttribute("status"));
  }

  private static String text(Element parent, String tag) {
    return parent.getElementsByTagName(tag).item(0).getTextContent();
  }

  private static String operator(String mutator) {
    return switch (mutator.substring(mutator.lastIndexOf('.') + 1)) {
      case "ConditionalsBoundaryMutator" -> "boundary";
      case "NegateConditionalsMutator" -> "negate";
      case "MathMutator" -> "math";
      case "IncrementsMutator" -> "increment";
      case "InvertNegsMutator" -> "invert-sign";
      case "VoidMethodCallMutator" -> "remove-call";
      case "BooleanFalseReturnValsMutator",
          "BooleanTrueReturnValsMutator",
          "EmptyObjectReturnValsMutator",
          "NullReturnValsMutator",
          "PrimitiveReturnsMutator" ->
          "return-constant";
      // None of our mutants has this operator, so the report lists PIT's as not made.
      default -> mutator;
    };
  }

  /** Errors are kills here because PIT counts them as detected. Reports show the status itself. */
  Verdict verdict() {
    return switch (status) {
      case "KILLED", "TIMED_OUT", "MEMORY_ERROR", "RUN_ERROR", "NON_VIABLE" -> Verdict.KILLED;
      case "SURVIVED" -> Verdict.SURVIVED;
      case "NO_COVERAGE" -> Verdict.NOT_COVERED;
      default -> Verdict.UNJUDGED;
    };
  }
}
