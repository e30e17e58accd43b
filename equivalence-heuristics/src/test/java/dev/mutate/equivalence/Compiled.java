package dev.mutate.equivalence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.program.Program;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.Mutator;
import dev.mutate.mutator.digest.ClassNames;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The classes of one source file, with their mutants and flags. */
record Compiled(Map<String, byte[]> classFiles, String operators) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager JDK = JAVAC.getStandardFileManager(null, null, null);

  /** Several tests compile the same source, and Mutate runs each test many times in one JVM. */
  private static final Map<List<String>, Compiled> KNOWN = new HashMap<>();

  static Compiled from(String source) {
    return from(source, "-g");
  }

  static Compiled from(String source, String option) {
    return KNOWN.computeIfAbsent(List.of(source, option), key -> javac(source, option));
  }

  private static Compiled javac(String source, String option) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("memory:/Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }
        };
    Map<String, byte[]> classFiles = new TreeMap<>();
    StringWriter errors = new StringWriter();
    List<String> options = List.of(option, "-proc:none");
    boolean compiled =
        JAVAC.getTask(errors, writingTo(classFiles), null, options, null, List.of(file)).call();
    assertThat(compiled).as("%s", errors).isTrue();
    return new Compiled(classFiles, "all");
  }

  private static JavaFileManager writingTo(Map<String, byte[]> classFiles) {
    return new ForwardingJavaFileManager<>(JDK) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classFiles.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  Compiled withOnly(String operator) {
    return new Compiled(classFiles, operator);
  }

  /** Classes named {@code Library*} are left out, as those of a dependency would be. */
  Program program() {
    Map<String, byte[]> own = new TreeMap<>(classFiles);
    own.keySet().removeIf(name -> name.contains("Library"));
    return new Program(own.keySet(), own::get);
  }

  private Mutator mutator() {
    Scope scope = new Scope(List.of(), List.of(), Operator.parse(operators), List.of());
    return new Mutator(scope, new ClassNames(classFiles.keySet(), classFiles::get), "Unused");
  }

  List<Mutant> mutants() {
    Mutator mutator = mutator();
    return classFiles.values().stream().flatMap(each -> mutator.find(each).stream()).toList();
  }

  Map<Mutant, Equivalence> flags() {
    return flags(mutant -> true);
  }

  /** Of these mutants, those that have a flag. */
  Map<Mutant, Equivalence> flags(Predicate<Mutant> isWanted) {
    Mutator mutator = mutator();
    Detector detector = new Detector(program());
    Map<Mutant, Equivalence> flags = new LinkedHashMap<>();
    for (byte[] classFile : classFiles.values()) {
      List<Fault> faults =
          mutator.faults(classFile).stream().filter(each -> isWanted.test(each.mutant())).toList();
      Map<String, Equivalence> byId = detector.flag(faults);
      faults.stream()
          .map(Fault::mutant)
          .filter(mutant -> byId.containsKey(mutant.id()))
          .forEach(mutant -> flags.put(mutant, byId.get(mutant.id())));
    }
    return flags;
  }

  /** A new copy of the top-level class. */
  Class<?> original() {
    return load(classFiles);
  }

  Class<?> with(Mutant mutant) {
    Map<String, byte[]> edited = new TreeMap<>(classFiles);
    edited.compute(
        mutant.className(),
        (name, bytes) -> mutator().writeAlone(bytes, mutant, OptionalInt.empty()));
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
