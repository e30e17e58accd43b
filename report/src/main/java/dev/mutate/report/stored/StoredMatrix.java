package dev.mutate.report.stored;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Hash;
import dev.mutate.model.Matrix;
import dev.mutate.model.Result;
import dev.mutate.model.TestName;
import dev.mutate.report.AtomicFile;
import dev.mutate.report.JsonFields;
import dev.mutate.report.TerminalText;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The matrix of the last run, in an output folder. */
public final class StoredMatrix {
  public static final String FILE = "mutate-matrix.json";
  private static final int FORMAT = 1;
  private static final double NANOS_IN_A_MILLI = 1e6;

  private StoredMatrix() {}

  /**
   * Writes it.
   *
   * @param project folders within this one are kept relative to it
   */
  public static void write(Matrix matrix, Result result, Path project, Path folder) {
    AtomicFile.writeOutput(folder.resolve(FILE), out -> write(matrix, result, project, out));
  }

  private static void write(Matrix matrix, Result result, Path project, OutputStream out)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.writeStartObject();
      json.writeNumberField("format", FORMAT);
      json.writeStringField("results", fingerprint(result));
      json.writeBooleanField("complete", matrix.isComplete());
      JsonFields.writeTexts(
          "folders", matrix.folders().stream().map(each -> portable(each, project)).toList(), json);
      JsonFields.writeTexts("unfit", matrix.unfit(), json);
      json.writeArrayFieldStart("tests");
      for (Matrix.Test test : matrix.tests()) {
        write(test, json);
      }
      json.writeEndArray();
      json.writeArrayFieldStart("mutants");
      for (Map.Entry<String, List<Matrix.Kill>> each : matrix.kills().entrySet()) {
        write(each.getKey(), each.getValue(), json);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static String portable(Path folder, Path project) {
    Path root = project.toAbsolutePath().normalize();
    return (folder.startsWith(root) ? root.relativize(folder) : folder)
        .toString()
        .replace(File.separatorChar, '/');
  }

  private static void write(Matrix.Test test, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", test.name().toString());
    json.writeStringField("suite", test.suite());
    json.writeStringField("outer", test.name().outer());
    JsonFields.writeTexts("members", test.members(), json);
    json.writeNumberField("millis", test.time().toNanos() / NANOS_IN_A_MILLI);
    json.writeNumberField("setUpMillis", test.setUp().toNanos() / NANOS_IN_A_MILLI);
    places(json, "needs", test.needs().stream());
    json.writeEndObject();
  }

  private static void write(String mutant, List<Matrix.Kill> kills, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("id", mutant);
    places(
        json,
        "killedBy",
        kills.stream().filter(kill -> kill.with().isEmpty()).map(Matrix.Kill::test));
    json.writeArrayFieldStart("killedTogether");
    for (Matrix.Kill kill : kills.stream().filter(each -> !each.with().isEmpty()).toList()) {
      json.writeStartObject();
      json.writeNumberField("test", kill.test());
      places(json, "with", kill.with().stream());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void places(JsonGenerator json, String name, Stream<Integer> places)
      throws IOException {
    int[] all = places.mapToInt(Integer::intValue).toArray();
    json.writeFieldName(name);
    json.writeArray(all, 0, all.length);
  }

  /** The complete matrix that belongs to this result. Anything else is refused. */
  public static Matrix read(Result result, Path project, Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      throw new BadInputException(
          "The last run in %s recorded only the first test that kills each mutant. Do 'mutate run --matrix' first; it reuses the verdicts."
              .formatted(folder));
    }
    StoredJson json = StoredJson.read(file, FORMAT);
    if (!json.text("results").equals(fingerprint(result))) {
      throw new BadInputException(
          "%s and %s are not of the same run, or one was edited. Do 'mutate run --matrix' again."
              .formatted(folder.resolve(StoredRun.RESULTS), file));
    }
    int pending = result.summary().pending();
    if (pending > 0 || !json.flag("complete")) {
      throw new BadInputException(
          "The last run ended %s. Do 'mutate run --matrix' again, with more --max-time if that stopped it; it goes on where it was."
              .formatted(
                  pending > 0
                      ? "with " + TerminalText.count(pending, "mutant") + " pending"
                      : "before its matrix was complete"));
    }
    List<Integer> places =
        IntStream.range(0, json.get("tests").list(each -> each).size()).boxed().toList();
    Map<String, List<Matrix.Kill>> kills = new HashMap<>();
    for (StoredJson mutant : json.get("mutants").list(each -> each)) {
      kills.put(mutant.text("id"), kills(mutant, places));
    }
    return new Matrix(
        json.get("tests").list(test -> test(test, places)),
        kills,
        json.texts("unfit"),
        json.get("folders").list(each -> project.resolve(each.path())),
        true);
  }

  private static Matrix.Test test(StoredJson json, List<Integer> places) {
    TestName name = TestName.parse(json.text("name"));
    json.get("name").require(!name.className().isEmpty());
    json.get("outer").require(!json.text("outer").isEmpty());
    return new Matrix.Test(
        json.text("suite"),
        new TestName(json.text("outer"), name.className(), name.method()),
        json.texts("members"),
        time(json.get("millis")),
        time(json.get("setUpMillis")),
        json.get("needs").list(place -> place.elementOf(places)));
  }

  private static Duration time(StoredJson millis) {
    millis.require(millis.decimal() >= 0 && millis.decimal() <= Duration.ofDays(1).toMillis());
    return Duration.ofNanos(Math.round(millis.decimal() * NANOS_IN_A_MILLI));
  }

  private static List<Matrix.Kill> kills(StoredJson mutant, List<Integer> places) {
    List<Matrix.Kill> alone =
        mutant.get("killedBy").list(place -> new Matrix.Kill(place.elementOf(places), List.of()));
    List<Matrix.Kill> together =
        mutant
            .get("killedTogether")
            .list(
                kill ->
                    new Matrix.Kill(
                        kill.get("test").elementOf(places),
                        kill.get("with").list(place -> place.elementOf(places))));
    mutant.get("killedBy").require(alone.size() + together.size() > 0);
    return Stream.concat(alone.stream(), together.stream()).toList();
  }

  private static String fingerprint(Result result) {
    return Hash.hex(
        Hash.inOrder(
            result.mutants().stream()
                .map(each -> each.mutant().id() + each.verdict().status().isKill())));
  }
}
