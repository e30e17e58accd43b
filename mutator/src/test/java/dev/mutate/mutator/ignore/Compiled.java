package dev.mutate.mutator.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Ignore;
import dev.mutate.model.Ignoring;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.Mutator;
import dev.mutate.mutator.digest.ClassNames;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Class files by internal name, compiled from source files. */
record Compiled(Map<String, byte[]> classFiles) {
  static final Ignoring EVERY_RULE = Ignoring.allBut(List.of(), List.of());

  /** Several tests compile the same sources, and Mutate runs each test many times in one JVM. */
  private static final Map<List<String>, Compiled> KNOWN = new HashMap<>();

  static Compiled of(List<Path> sources, Path output, String options) throws IOException {
    List<String> inputs = new ArrayList<>(List.of(options));
    for (Path source : sources) {
      inputs.addAll(List.of(source.getFileName().toString(), Files.readString(source)));
    }
    if (!KNOWN.containsKey(inputs)) {
      KNOWN.put(inputs, javac(sources, output, options));
    }
    return KNOWN.get(inputs);
  }

  private static Compiled javac(List<Path> sources, Path output, String options)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(List.of("-proc:none", "-d", output.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int code =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(code).as("%s", errors).isZero();
    Map<String, byte[]> classFiles = new TreeMap<>();
    try (Stream<Path> files = Files.walk(output)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = output.relativize(file).toString().replace(File.separatorChar, '/');
        classFiles.put(name.replace(".class", ""), Files.readAllBytes(file));
      }
    }
    return new Compiled(classFiles);
  }

  /** A mutant, and why it is ignored if it is. */
  record Found(String id, String method, int line, String operator, Optional<Ignore> ignore) {
    String rule() {
      return ignore.map(why -> why.rule().label()).orElse("");
    }
  }

  Mutator mutator(Ignoring ignoring, Path... sources) {
    return new Mutator(
        new Scope(List.of(), List.of(), Operator.parse("all"), List.of(), ignoring),
        new ClassNames(classFiles.keySet(), classFiles::get),
        List.of(sources),
        "dev/mutate/agent/Probes");
  }

  List<Found> mutants(Ignoring ignoring, Path... sources) {
    Mutator mutator = mutator(ignoring, sources);
    return classFiles.values().stream()
        .flatMap(each -> mutator.find(each).stream())
        .map(
            each ->
                new Found(
                    each.id(),
                    each.method(),
                    each.line(),
                    each.operator().label(),
                    Optional.ofNullable(each.ignore())))
        .toList();
  }
}
