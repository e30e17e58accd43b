package dev.mutate.mutator.ignore;

import dev.mutate.model.Glob;
import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;

/** Says which methods are not worth a test of their calls: those that log, and those listed. */
final class Sinks {
  /** A call to such a method. A listed one has the role of a write. */
  record Sink(Ignore ignore, Loggers.Role role) {}

  private final Ignoring ignoring;
  private final Function<String, Optional<byte[]>> classFiles;
  private final Map<String, List<String>> lineages = new ConcurrentHashMap<>();

  Sinks(Ignoring ignoring, Function<String, Optional<byte[]>> classFiles) {
    this.ignoring = ignoring;
    this.classFiles = classFiles;
  }

  Optional<Sink> of(String owner, String name, String descriptor) {
    return Loggers.call(owner, name)
        .filter(call -> ignoring.has(IgnoreRule.LOGGING))
        .map(
            call ->
                new Sink(
                    new Ignore(IgnoreRule.LOGGING, "a call to " + call.framework()), call.role()))
        .or(() -> listed(owner, name, descriptor));
  }

  private Optional<Sink> listed(String owner, String name, String descriptor) {
    if (ignoring.has(IgnoreRule.LISTED_CALL) && !name.equals("<init>")) {
      for (Glob glob : ignoring.calls()) {
        if (lineage(owner).stream()
            .anyMatch(type -> glob.matchesMethod(type.replace('/', '.'), name, descriptor))) {
          return Optional.of(
              new Sink(
                  new Ignore(IgnoreRule.LISTED_CALL, "a call to " + glob), Loggers.Role.WRITE));
        }
      }
    }
    return Optional.empty();
  }

  /** A call names the type of its receiver, which may have inherited the method. */
  private List<String> lineage(String owner) {
    return lineages.computeIfAbsent(
        owner,
        key -> {
          List<String> types = new ArrayList<>(List.of(owner));
          for (int i = 0; i < types.size(); i++) {
            classFiles.apply(types.get(i)).map(Sinks::supertypes).orElse(List.of()).stream()
                .filter(type -> !types.contains(type))
                .forEach(types::add);
          }
          return types;
        });
  }

  private static List<String> supertypes(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    List<String> types = new ArrayList<>(List.of(reader.getInterfaces()));
    Optional.ofNullable(reader.getSuperName())
        .filter(name -> !name.equals("java/lang/Object"))
        .ifPresent(types::add);
    return types;
  }
}
