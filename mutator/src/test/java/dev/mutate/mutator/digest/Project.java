package dev.mutate.mutator.digest;

import dev.mutate.mutator.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The classes of one source in the package {@code p}. Those named {@code Lib*} belong to a library,
 * {@code Lost*} are absent, and {@code Future*} are of a library that is too new to read.
 */
final class Project {
  private static final String HEAD =
      "package p; import java.lang.annotation.*; import java.util.*; import java.util.function.*; ";

  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final ClassNames names;
  private final Digester digester;

  Project(String source) {
    this(source, "-g");
  }

  Project(String source, String options) {
    Program.compile(HEAD + source, options)
        .classFiles()
        .forEach((name, bytes) -> classFiles.put(name.replace('.', '/'), bytes));
    Set<String> own =
        classFiles.keySet().stream()
            .filter(name -> !name.matches("p/(Lib|Lost|Future).*"))
            .collect(Collectors.toSet());
    names = new ClassNames(own, classFiles::get);
    digester = new Digester(names, this::library);
  }

  ClassNames names() {
    return names;
  }

  ClassDigest digest(String simpleName) {
    return digester.digest(classFiles.get("p/" + simpleName));
  }

  private Optional<byte[]> library(String name) {
    if (name.startsWith("p/Future")) {
      byte[] classFile = classFiles.get(name).clone();
      classFile[6] = 9;
      return Optional.of(classFile);
    }
    if (name.startsWith("p/")) {
      return Optional.of(classFiles.get(name)).filter(bytes -> name.startsWith("p/Lib"));
    }
    try (InputStream jdk = ClassLoader.getSystemResourceAsStream(name + ".class")) {
      return Optional.of(jdk.readAllBytes());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
