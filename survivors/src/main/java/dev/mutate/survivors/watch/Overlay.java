package dev.mutate.survivors.watch;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/**
 * The watched classes, each with calls that report its values.
 *
 * @param classes by internal name
 * @param points by the number that the calls give
 */
public record Overlay(Map<String, byte[]> classes, List<Point> points) {
  /** A watched instruction. */
  public record Point(Watch watch, int at) {}

  /**
   * Weaves the calls. A class that has no room for them is left out.
   *
   * @param probeClass the internal name of the class that woven code calls
   */
  public static Overlay of(
      List<Watch> watches, Function<String, byte[]> classFiles, String probeClass) {
    Map<String, byte[]> classes = new TreeMap<>();
    List<Point> points = new ArrayList<>();
    watches.stream()
        .collect(Collectors.groupingBy(watch -> watch.method().owner().name))
        .forEach(
            (name, ofClass) -> {
              ClassNode type = ClassFiles.read(classFiles.apply(name));
              for (Watch watch : ofClass) {
                int place = watch.method().owner().methods.indexOf(watch.method().method());
                Reporting reporting =
                    new Reporting(new Body(type, type.methods.get(place)), probeClass);
                for (int at : watch.points().stream().toArray()) {
                  reporting.add(at, points.size());
                  points.add(new Point(watch, at));
                }
              }
              written(type).ifPresent(classFile -> classes.put(name, classFile));
            });
    return new Overlay(classes, points);
  }

  private static Optional<byte[]> written(ClassNode type) {
    try {
      return Optional.of(ClassFiles.write(type));
    } catch (MethodTooLargeException | ClassTooLargeException full) {
      return Optional.empty();
    }
  }

  public boolean has(Watch watch) {
    return classes.containsKey(watch.method().owner().name);
  }
}
