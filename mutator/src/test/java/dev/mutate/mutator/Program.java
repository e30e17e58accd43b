package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.digest.ClassNames;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Class files in memory, by name. All are in the unnamed package. */
public record Program(Map<String, byte[]> classFiles, String operators) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager JDK = JAVAC.getStandardFileManager(null, null, null);

  /** Several tests compile the same source, and Mutate runs each test many times in one JVM. */
  private static final Map<List<String>, Program> COMPILED = new HashMap<>();

  Program(Map<String, byte[]> classFiles) {
    this(classFiles, "default");
  }

  Program withAllOperators() {
    return new Program(classFiles, "all");
  }

  public static Program compile(String source) {
    return compile(source, "-g");
  }

  public static Program compile(String source, String options) {
    return COMPILED.computeIfAbsent(List.of(source, options), key -> javac(source, options));
  }

  private static Program javac(String source, String options) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("memory:/Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }
        };
    Map<String, byte[]> classFiles = new TreeMap<>();
    StringWriter errors = new StringWriter();
    List<String> arguments = List.of((options + " -proc:none").split(" "));
    boolean compiled =
        JAVAC.getTask(errors, writingTo(classFiles), null, arguments, null, List.of(file)).call();
    assertThat(compiled).as("%s", errors).isTrue();
    return new Program(Collections.unmodifiableMap(classFiles));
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

  Mutator mutator() {
    Scope scope = new Scope(List.of(), List.of(), Operator.parse(operators), List.of());
    ClassNames names = new ClassNames(classFiles.keySet(), classFiles::get);
    return new Mutator(scope, names, "dev/mutate/agent/Probes");
  }

  List<Mutant> mutants() {
    Mutator mutator = mutator();
    return classFiles.values().stream().flatMap(each -> mutator.find(each).stream()).toList();
  }

  WovenClass weave(String name) {
    return mutator().weave(classFiles.get(name), 0);
  }

  /** The class of this mutant, with the mutant written alone. */
  Class<?> loadAlone(Mutant mutant) {
    String name = mutant.className();
    return load(name, mutator().writeAlone(classFiles.get(name), mutant, OptionalInt.empty()));
  }

  Class<?> load(String name) {
    return load(name, classFiles.get(name));
  }

  /** Loads another version of one class in a new loader, and has the JVM verify it. */
  Class<?> load(String name, byte[] classFile) {
    Map<String, byte[]> visible = new HashMap<>(classFiles);
    visible.put(name, classFile);
    ClassLoader loader =
        new ClassLoader(Agent.LOADER) {
          @Override
          protected Class<?> findClass(String wanted) throws ClassNotFoundException {
            byte[] bytes = visible.get(wanted);
            return bytes == null
                ? super.findClass(wanted)
                : defineClass(wanted, bytes, 0, bytes.length);
          }
        };
    try {
      Class<?> type = loader.loadClass(name);
      // HotSpot links, and so verifies, a class before it lists its methods.
      type.getDeclaredMethods();
      return type;
    } catch (ClassNotFoundException missing) {
      throw new AssertionError(missing);
    }
  }

  /** What the static method {@code run} returns, or the name of what it throws. */
  static String run(Class<?> type, Object... arguments) {
    var method =
        Stream.of(type.getDeclaredMethods())
            .filter(each -> each.getName().equals("run"))
            .findFirst()
            .orElseThrow();
    method.setAccessible(true);
    try {
      return String.valueOf(method.invoke(null, arguments));
    } catch (ReflectiveOperationException thrown) {
      return thrown.getCause().getClass().getSimpleName();
    }
  }
}
