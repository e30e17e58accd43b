package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.program.Program;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.Mutator;
import dev.mutate.mutator.digest.ClassNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The classes of one source file, with their mutants and flags. */
record Compiled(
    Map<String, byte[]> classFiles,
    Mutator mutator,
    Map<Mutant, Equivalence> flags,
    List<Mutant> mutants) {
  static Compiled from(Path source, Path folder, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-proc:none", "-d", folder.toString(), source.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .as("javac on %s", source)
        .isZero();
    Map<String, byte[]> classFiles = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        classFiles.put(
            file.getFileName().toString().replace(".class", ""), Files.readAllBytes(file));
      }
    }
    Scope all = new Scope(List.of(), List.of(), EnumSet.allOf(Operator.class), List.of());
    Mutator mutator =
        new Mutator(all, new ClassNames(classFiles.keySet(), classFiles::get), "Unused");
    Detector detector = new Detector(new Program(classFiles.keySet(), classFiles::get));
    Map<Mutant, Equivalence> flags = new LinkedHashMap<>();
    List<Mutant> mutants = new ArrayList<>();
    for (byte[] classFile : classFiles.values()) {
      Map<String, Equivalence> byId = detector.flag(mutator.faults(classFile));
      for (Mutant mutant : mutator.find(classFile)) {
        mutants.add(mutant);
        Stream.ofNullable(byId.get(mutant.id())).forEach(flag -> flags.put(mutant, flag));
      }
    }
    return new Compiled(classFiles, mutator, flags, mutants);
  }

  /** A new copy of the top-level class. */
  Class<?> original() {
    return load(classFiles);
  }

  Class<?> with(Mutant mutant) {
    Map<String, byte[]> edited = new TreeMap<>(classFiles);
    edited.compute(
        mutant.className(),
        (name, bytes) -> mutator.writeAlone(bytes, mutant, OptionalInt.empty()));
    return load(edited);
  }

  private static Class<?> load(Map<String, byte[]> classFiles) {
    class Loader extends ClassLoader {
      @Override
      protected Class<?> findClass(String name) {
        byte[] bytes = classFiles.get(name);
        return defineClass(name, bytes, 0, bytes.length);
      }
    }
    return new Loader().findClass(classFiles.keySet().iterator().next());
  }
}
