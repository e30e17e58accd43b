package dev.mutate.runner.workers;

import dev.mutate.protocol.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** What a pool's workers spent their time on. Any thread may add to it. */
final class Timesheet {
  private record Sum(long count, long nanos) {
    Sum plus(Sum other) {
      return new Sum(count + other.count, nanos + other.nanos);
    }
  }

  private final Map<String, Sum> sums = new TreeMap<>();

  /** Counts a run that began at this {@link System#nanoTime}. */
  void add(Request.Run run, long start) {
    boolean isWarm = run.loader() == Request.Loader.WARM;
    add(
        switch (run.watch()) {
          case EVERYTHING -> "recording";
          case METHODS -> isWarm ? "judging" : "judging on fresh state";
          case MUTANTS_THAT_ARE_ON -> "confirming";
          case VALUES -> "hints";
        },
        start);
  }

  synchronized void add(String work, long start) {
    sums.merge(work, new Sum(1, System.nanoTime() - start), Sum::plus);
  }

  /** A line for each kind of work: its name, how often it was done, and the milliseconds. */
  synchronized void write(Path file) throws IOException {
    Files.write(
        file,
        sums.entrySet().stream()
            .map(
                each ->
                    each.getKey()
                        + "\t"
                        + each.getValue().count()
                        + "\t"
                        + TimeUnit.NANOSECONDS.toMillis(each.getValue().nanos()))
            .toList());
  }
}
