package dev.mutate.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** What {@code spark-submit} starts: ships the current folder, runs the shards, and merges them. */
public final class Driver {
  private static final int BAD_USAGE = 2;
  private static final int FAULT = 4;

  private Driver() {}

  /** Exits with the code that {@code mutate run} would give. */
  public static void main(String[] words) throws InterruptedException {
    int code;
    try (Workspace space = new Workspace()) {
      code = run(Arguments.parse(List.of(words)), space);
    } catch (IllegalArgumentException | IOException | UncheckedIOException refusal) {
      System.err.println(
          "mutate: "
              + (refusal instanceof IllegalArgumentException
                  ? refusal.getMessage()
                  : "Cannot ship the current folder or the results: " + refusal));
      code = BAD_USAGE;
    } catch (InterruptedException interrupted) {
      throw interrupted;
    } catch (Exception failure) {
      // Scala throws Spark's checked exception undeclared.
      System.err.println("mutate: Spark gave up. " + failure.getMessage());
      code = FAULT;
    }
    // On a cluster, any exit marks the application as failed.
    if (code != 0) {
      System.exit(code);
    }
  }

  private static int run(Arguments arguments, Workspace space)
      throws IOException, InterruptedException {
    List<String> merge =
        new ArrayList<>(
            List.of("merge", "--out=" + arguments.out(), "--history=" + arguments.history()));
    merge.addAll(arguments.forMerge());
    List<ShardTask.Output> outputs = runShards(arguments, space);
    for (int shard = 0; shard < outputs.size(); shard++) {
      ShardTask.Output output = outputs.get(shard);
      if (output.refusal() != 0) {
        System.err.print(output.log());
        return output.refusal();
      }
      Path zip = Files.write(space.resolve(shard + ".zip"), output.folder());
      merge.add(space.unpack(zip, "shard-" + shard).toString());
    }
    return Workspace.await(space.mutate(merge).inheritIO());
  }

  private static List<ShardTask.Output> runShards(Arguments arguments, Workspace space)
      throws IOException {
    Path out = arguments.out().toAbsolutePath().normalize();
    Path here = Path.of("").toAbsolutePath();
    Path project =
        space.pack(
            here,
            file -> !space.holds(file) && (here.startsWith(out) || !file.startsWith(out)),
            ShardTask.PROJECT);
    boolean hasHistory = Files.isRegularFile(arguments.history());
    try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Mutate"))) {
      spark.addFile(project.toUri().toString());
      if (hasHistory) {
        spark.addFile(
            Files.copy(arguments.history(), space.resolve(ShardTask.HISTORY)).toUri().toString());
      }
      List<String> options = new ArrayList<>(arguments.forShards());
      if (options.stream().noneMatch(word -> word.matches("--jobs(=.*)?"))) {
        options.add("--jobs=" + (int) Math.ceil(spark.getConf().getDouble("spark.task.cpus", 1)));
      }
      spark.setJobGroup("mutate", "Judging mutants", /* interruptOnCancel= */ true);
      return spark
          .parallelize(IntStream.range(0, arguments.shards()).boxed().toList(), arguments.shards())
          .map(new ShardTask(arguments.shards(), options, hasHistory))
          .collect();
    }
  }
}
