package dev.mutate.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mutate.report.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One file with the viewer, our overview and the data. Users' text enters it only as JSON. */
public final class HtmlPage {
  private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

  private static final List<String> SCRIPTS =
      List.of(
          "/elements/mutation-test-elements.js", "text.js", "overview.js", "viewer.js", "page.js");

  private HtmlPage() {}

  public static void write(Findings findings, Writer out) throws IOException {
    TestLists tests = new TestLists(findings.result().mutants());
    StringJoiner joined = new StringJoiner("\n");
    for (String name : SCRIPTS) {
      joined.add(resource(name));
    }
    String script = joined.toString();
    String template = resource("page.html");
    Matcher slot = SLOT.matcher(template);
    int written = 0;
    while (slot.find()) {
      out.append(template, written, slot.start());
      switch (slot.group(1)) {
        case "overview" -> OverviewJson.write(findings, tests, out);
        case "report" -> ElementsJson.write(findings, tests, out);
        case "script" -> out.write(script);
        case "scriptHash" -> out.write(sha256(script));
        default -> out.write(resource(slot.group(1)));
      }
      written = slot.end();
    }
    out.append(template, written, template.length());
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(HtmlPage.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The page's policy lets only the script with this hash run. */
  private static String sha256(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }
}
