package dev.mutate.report.formats;

import dev.mutate.report.Findings;
import java.io.IOException;
import java.io.Writer;

/** A kind of report. */
public enum Format {
  ;

  /** Writes the whole of a report. The caller buffers the text, and stores it as UTF-8. */
  @FunctionalInterface
  interface Content {
    void write(Findings findings, Writer out) throws IOException;
  }

  private final String label;
  private final String file;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Content content;

  @SuppressWarnings("UnusedMethod") // Until the first format is listed.
  Format(String label, String file, Content content) {
    this.label = label;
    this.file = file;
    this.content = content;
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
