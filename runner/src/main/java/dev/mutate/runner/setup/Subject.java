package dev.mutate.runner.setup;

import dev.mutate.equivalence.program.Program;
import dev.mutate.model.Mutant;
import dev.mutate.model.Scope;
import dev.mutate.model.Source;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.MethodProbe;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.mutator.Mutator;
import dev.mutate.mutator.WovenClass;
import dev.mutate.mutator.digest.ClassNames;
import dev.mutate.mutator.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A module's classes to mutate. */
public final class Subject {
  /** Where the agent defines the probes, so that every class loader sees them. */
  public static final String PROBE_CLASS = "java/lang/MutateProbes";

  private final CompiledClasses classes;
  private final Scope scope;
  private final Mutator mutator;
  private final SourceFiles sources;
  private @Nullable Program program;

  public Subject(CompiledClasses classes, List<Path> sources, Scope scope) {
    this.classes = classes;
    this.scope = scope;
    this.sources = new SourceFiles(sources);
    mutator =
        new Mutator(scope, new ClassNames(classes.names(), classes::get), sources, PROBE_CLASS);
  }

  public CompiledClasses classes() {
    return classes;
  }

  public List<String> classNames() {
    return classes.names().stream().map(name -> name.replace('/', '.')).toList();
  }

  /** The internal names of the classes that may have mutants. */
  public List<String> namesInScope() {
    return classes.names().stream().filter(name -> scope.hasClass(name.replace('/', '.'))).toList();
  }

  public List<Mutant> mutants() {
    return namesInScope().stream()
        .flatMap(name -> faults(name).stream())
        .map(Fault::mutant)
        .toList();
  }

  public List<Fault> faults(String name) {
    return classes.analyse(name, mutator::faults);
  }

  public byte[] classFile(String name) {
    return classes.get(name);
  }

  public Optional<Source> source(String file) {
    return sources.find(file);
  }

  /** Read once, when first asked for. */
  public synchronized Program program() {
    if (program == null) {
      program = new Program(classes.names(), classes::get);
    }
    return program;
  }

  /** Weaves the mutants, and puts probes into every method of these classes and of the tests. */
  public WovenModule weave(CompiledClasses tests, Scratch scratch) throws IOException {
    List<MutantProbe> mutants = new ArrayList<>();
    Map<String, List<MethodProbe>> methods = new HashMap<>();
    int probes = 0;
    try (Archive.Writer archive = new Archive.Writer(scratch)) {
      for (CompiledClasses source : List.of(classes, tests)) {
        for (String name : source.names()) {
          // One folder may hold both the classes and their tests.
          if (!methods.containsKey(name.replace('/', '.'))) {
            int first = probes;
            WovenClass each =
                source.analyse(
                    name,
                    bytes ->
                        source.equals(classes)
                            ? mutator.weave(bytes, first)
                            : mutator.weaveProbes(bytes, first));
            archive.add(name, source.get(name), each.classFile());
            mutants.addAll(each.mutants());
            methods.put(name.replace('/', '.'), each.methods());
            probes += each.probeCount();
          }
        }
      }
      return new WovenModule(archive.archive(probes), mutants, methods);
    }
  }

  /** The mutant's class as the compiler would make it from the edited source. */
  public byte[] edited(Mutant mutant) {
    return mutator.writeAlone(
        classes.get(mutant.className().replace('.', '/')), mutant, OptionalInt.empty());
  }

  /** That class alone, with probe 0 before the edit. */
  public Archive alone(Mutant mutant, Scratch scratch) throws IOException {
    String name = mutant.className().replace('.', '/');
    return archive(
        Map.of(name, mutator.writeAlone(classes.get(name), mutant, OptionalInt.of(0))), scratch);
  }

  /** These replacements, by internal name. They may use probe 0. */
  public Archive archive(Map<String, byte[]> replacements, Scratch scratch) throws IOException {
    try (Archive.Writer archive = new Archive.Writer(scratch)) {
      for (Map.Entry<String, byte[]> each : replacements.entrySet()) {
        archive.add(each.getKey(), classes.get(each.getKey()), each.getValue());
      }
      return archive.archive(1);
    }
  }
}
