package dev.mutate.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.function.Function;

/** Runs one shard on an executor, in a copy of the project of its own. */
record ShardTask(int shards, List<String> options, boolean hasHistory)
    implements Function<Integer, ShardTask.Output> {
  static final String PROJECT = "mutate-project.zip";
  static final String HISTORY = "mutate-history.db";

  /** Bad input, and nothing to judge by. Another try would end the same way. */
  private static final Set<Integer> REFUSALS = Set.of(2, 3);

  /** Done, or done with some mutants as errors. The merge has the gates. */
  private static final Set<Integer> ENDS = Set.of(0, 1, 4);

  /**
   * What a shard gave.
   *
   * @param refusal its exit code if it refused to run, else 0
   * @param folder its output folder as a zip
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Output(int refusal, String log, byte[] folder) implements Serializable {}

  /** Throws where Spark should try again. */
  @Override
  public Output call(Integer shard) throws IOException, InterruptedException {
    try (Workspace space = new Workspace()) {
      Path project = space.unpack(Path.of(SparkFiles.get(PROJECT)), "project");
      Path out = Files.createDirectory(space.resolve("out"));
      if (hasHistory) {
        Files.write(
            out.resolve("history.db"), Files.readAllBytes(Path.of(SparkFiles.get(HISTORY))));
      }
      List<String> line =
          new ArrayList<>(
              List.of(
                  "run",
                  "--shard=" + shard + "/" + shards,
                  "--out=" + out,
                  "--history=" + out.resolve("history.db")));

      line.addAll(options);
      Path log = space.resolve("log");
      int code =
          Workspace.await(
              space
                  .mutate(line)
                  .directory(project.toFile())
                  .redirectErrorStream(true)
                  .redirectOutput(log.toFile()));
      String said = new String(Files.readAllBytes(log), Charset.defaultCharset());
      if (REFUSALS.contains(code)) {
        return new Output(code, said, new byte[0]);
      }
      if (!ENDS.contains(code) || !Files.exists(out.resolve("results.json"))) {
        throw new IOException(
            "Shard " + shard + "/" + shards + " ended with " + code + ":\n" + said);
      }
      Path packed =
          space.pack(
              out,
              file -> out.relativize(file).toString().matches("[^/\\\\]*\\.(json|db)"),
              "out.zip");
      return new Output(0, said, Files.readAllBytes(packed));
    }
  }
}
