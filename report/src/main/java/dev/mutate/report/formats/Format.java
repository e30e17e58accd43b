package dev.mutate.report.formats;

import dev.mutate.model.BadInputException;
import dev.mutate.report.Findings;
import dev.mutate.report.page.ElementsJson;
import dev.mutate.report.page.HtmlPage;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A kind of report. */
public enum Format {
  HTML("html", "report.html", HtmlPage::write),
  JSON("json", "mutations.json", ElementsJson::write),
  SARIF("sarif", "mutations.sarif", Sarif::write),
  MARKDOWN("markdown", "summary.md", Markdown::write),
  XML("xml", "mutations.xml", PitXml::write);

  /** Writes the whole of a report. The caller buffers the text, and stores it as UTF-8. */
  @FunctionalInterface
  interface Content {
    void write(Findings findings, Writer out) throws IOException;
  }

  private final String label;
  private final String file;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Content content;

  Format(String label, String file, Content content) {
    this.label = label;
    this.file = file;
    this.content = content;
  }

  /** The formats that a list of names stands for. Commas separate them. */
  public static Set<Format> parse(String list) {
    List<String> names =
        Stream.of(list.split(",", -1)).map(String::strip).filter(name -> !name.isEmpty()).toList();
    if (names.isEmpty()) {
      throw new BadInputException("--format names no format. " + choices());
    }
    Set<Format> formats = EnumSet.noneOf(Format.class);
    for (String name : names) {
      List<Format> named =
          Stream.of(values())
              .filter(each -> name.equalsIgnoreCase("all") || name.equalsIgnoreCase(each.label))
              .toList();
      if (named.isEmpty() && !name.equalsIgnoreCase("none")) {
        throw new BadInputException("There is no format named '" + name + "'. " + choices());
      }
      formats.addAll(named);
    }
    return formats;
  }

  private static String choices() {
    return Stream.of(values())
        .map(Format::label)
        .collect(Collectors.joining(", ", "Choose from: ", ", all, none."));
  }

  /** The name that users type. */
  public String label() {
    return label;
  }

  /** The name of its file in the output folder. */
  public String file() {
    return file;
  }

  public void write(Findings findings, Writer out) throws IOException {
    content.write(findings, out);
  }
}
