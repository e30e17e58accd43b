package dev.mutate.mutator.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Ignore;
import dev.mutate.model.Ignoring;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.filters.CompilerMade;
import dev.mutate.mutator.operators.Change;
import dev.mutate.mutator.operators.Operators;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Class files by internal name, compiled from source files. */
record Compiled(Map<String, byte[]> classFiles) {
  static final Ignoring EVERY_RULE = Ignoring.allBut(List.of(), List.of());

  static Compiled of(List<Path> sources, Path output, String options) throws IOException {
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
  record Found(String method, int line, String operator, Optional<Ignore> ignore) {
    String rule() {
      return ignore.map(why -> why.rule().label()).orElse("");
    }
  }

  List<Found> mutants(Ignoring ignoring, Path... sources) {
    IgnoreRules rules =
        new IgnoreRules(
            ignoring, List.of(sources), name -> Optional.ofNullable(classFiles.get(name)));
    List<Found> found = new ArrayList<>();
    for (byte[] classFile : classFiles.values()) {
      ClassCode code = ClassCode.read(classFile);
      IgnoredCode ignored = rules.in(code.type(), code.bodies());
      for (Body body : code.bodies()) {
        BitSet compilerMade = CompilerMade.in(body);
        for (Change change : Operators.changes(body)) {
          if (!compilerMade.get(change.at())) {
            found.add(
                new Found(
                    body.method().name,
                    body.line(change.at()),
                    change.operator().label(),
                    ignored.of(body, change)));
          }
        }
      }
    }
    return found;
  }
}
