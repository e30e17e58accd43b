package dev.mutate.survivors.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Ways to compile the same source to different bytecode. Class files go by internal name. */
enum Toolchain {
  JAVAC("-g"),
  JAVAC_FOR_8("-g -source 8 -target 8"),
  JAVAC_WITHOUT_NAMES("-g:source,lines"),
  JAVAC_WITHOUT_LINES("-g:none"),
  ECJ("-g -17"),
  ECJ_FOR_8("-g -8");

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
  private static final String TRACE_PATH = "target/test-classes";

  private final String options;

  Toolchain(String options) {
    this.options = options + " -nowarn -proc:none -cp " + TRACE_PATH;
  }

  boolean isFor8() {
    return this == JAVAC_FOR_8 || this == ECJ_FOR_8;
  }

  Map<String, byte[]> compile(String source, Path scratch) throws IOException {
    return this == ECJ || this == ECJ_FOR_8 ? ecj(source, scratch) : javac(List.of(source));
  }

  Map<String, byte[]> javac(List<String> sources) {
    Map<String, byte[]> classFiles = new TreeMap<>();
    StringWriter errors = new StringWriter();
    List<JavaFileObject> files = sources.stream().map(Toolchain::inMemory).toList();
    boolean isCompiled =
        COMPILER
            .getTask(errors, writingTo(classFiles), null, List.of(options.split(" ")), null, files)
            .call();
    assertThat(isCompiled).as("%s", errors).isTrue();
    return classFiles;
  }

  private static JavaFileObject inMemory(String source) {
    return new SimpleJavaFileObject(URI.create("memory:/Source.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
      }
    };
  }

  private static JavaFileManager writingTo(Map<String, byte[]> classFiles) {
    return new ForwardingJavaFileManager<>(FILES) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classFiles.put(name.replace('.', '/'), toByteArray());
              }
            };
          }
        };
      }
    };
  }

  private Map<String, byte[]> ecj(String source, Path scratch) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "ecj");
    Path file = Files.writeString(folder.resolve("Source.java"), source);
    String[] arguments =
        Stream.concat(
                Stream.of(options.split(" ")), Stream.of("-encoding", "UTF-8", file.toString()))
            .toArray(String[]::new);
    StringWriter errors = new StringWriter();
    PrintWriter out = new PrintWriter(errors);
    assertThat(BatchCompiler.compile(arguments, out, out, null)).as("%s", errors).isTrue();
    Files.delete(file);
    Map<String, byte[]> classFiles = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path each : files.toList()) {
        String name = each.getFileName().toString().replace(".class", "");
        classFiles.put(name, Files.readAllBytes(each));
      }
    }
    return classFiles;
  }
}
