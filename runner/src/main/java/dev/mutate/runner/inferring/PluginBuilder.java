package dev.mutate.runner.inferring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Makes a folder that {@code --relations} takes, with the sources below {@code src}. */
public final class PluginBuilder {
  /** How many inputs an inferred relation draws. */
  public static final int TRIES = 500;

  private final List<Path> classPath;
  private final JavaCompiler compiler;

  public PluginBuilder(List<Path> classPath) {
    this.classPath = classPath;
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new BadInputException(
          "Inferring relations needs a compiler, but Mutate runs on a JRE. Point JAVA_HOME at a JDK.");
    }
  }

  /**
   * Writes and compiles the relations into an empty folder.
   *
   * @return them without any of Mutate's own that do not compile, as where a type is hidden
   */
  public List<Proposals> build(List<Proposals> all, Path folder) throws IOException {
    List<Proposals> built = new ArrayList<>();
    for (Proposals each : all) {
      built.add(each.candidates().isEmpty() ? each : compile(each, folder));
    }
    Path services = Files.createDirectories(folder.resolve("META-INF").resolve("services"));
    Files.write(
        services.resolve("dev.mutate.metamorphic.Relations"),
        built.stream()
            .filter(each -> !each.candidates().isEmpty())
            .map(each -> each.callee().plugin())
            .toList());
    return built;
  }

  private Proposals compile(Proposals proposals, Path folder) throws IOException {
    PluginSource source = PluginSource.of(proposals, TRIES);
    Path file =
        folder.resolve("src").resolve(proposals.callee().plugin().replace('.', '/') + ".java");
    Files.createDirectories(requireNonNull(file.getParent()));
    List<Diagnostic<? extends JavaFileObject>> errors =
        errors(Files.writeString(file, source.text()), folder);
    if (errors.isEmpty()) {
      return proposals;
    }
    // A diagnostic reads the file to find its line.
    Proposals rest = without(errors, proposals, source);
    Files.delete(file);
    return rest.candidates().isEmpty() ? rest : compile(rest, folder);
  }

  private static Proposals without(
      List<Diagnostic<? extends JavaFileObject>> errors, Proposals proposals, PluginSource source) {
    Set<Candidate> faulty = new HashSet<>();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      String message = error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
      Optional<Candidate> cause = source.at(error.getLineNumber());
      if (cause.isEmpty()) {
        return Proposals.none(proposals.callee(), "a call to it does not compile: " + message);
      }
      if (!cause.get().template().isEmpty()) {
        throw new BadInputException(
            "The template %s proposed a law that does not compile (%s): %s. Mend the template, or take it out of --relations."
                .formatted(cause.get().template(), message, cause.get().law()));
      }
      faulty.add(cause.get());
    }
    return proposals.keeping(each -> !faulty.contains(each));
  }

  private List<Diagnostic<? extends JavaFileObject>> errors(Path source, Path classes)
      throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      // Concatenation by invokedynamic costs each place some milliseconds in every new class
      // loader.
      List<String> options =
          List.of("-source", "17", "-target", "17", "-proc:none", "-g", "-XDstringConcat=inline");
      compiler
          .getTask(
              new StringWriter(),
              files,
              diagnostics,
              options,
              null,
              files.getJavaFileObjects(source))
          .call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }
}
