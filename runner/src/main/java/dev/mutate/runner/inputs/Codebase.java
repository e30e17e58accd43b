package dev.mutate.runner.inputs;

import dev.mutate.model.Hash;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.digest.ClassDigest;
import dev.mutate.mutator.digest.ClassNames;
import dev.mutate.mutator.digest.Digester;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.runner.setup.CompiledClasses;
import dev.mutate.runner.setup.Jdk;
import dev.mutate.runner.setup.TestClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The digests of a module's classes and tests. */
public final class Codebase {
  /** A method, with the class that declares it. */
  public record Member(ClassDigest owner, MethodDigest method) {}

  private final NavigableMap<String, ClassDigest> byName = new TreeMap<>();
  private final Map<String, ClassDigest> byKey = new HashMap<>();
  private final Map<String, Member> methods = new HashMap<>();
  private final Set<String> testNames = new HashSet<>();

  public Codebase(CompiledClasses classes, CompiledClasses tests, List<Path> libraries, Jdk jdk)
      throws IOException {
    testNames.addAll(tests.names());
    Set<String> names = new HashSet<>(classes.names());
    names.addAll(testNames);
    Function<String, CompiledClasses> source =
        name -> classes.names().contains(name) ? classes : tests;
    try (URLClassLoader classPath = TestClassPath.lookUp(libraries)) {
      // Our own JDK's classes say nothing certain of another release's.
      Function<String, @Nullable URL> finder =
          jdk.release() == Runtime.version().feature()
              ? classPath::getResource
              : classPath::findResource;
      Digester digester =
          new Digester(
              new ClassNames(names, name -> source.apply(name).get(name)),
              name -> read(finder.apply(name + ".class")));
      names.stream()
          .sorted()
          .forEach(name -> add(source.apply(name).analyse(name, digester::digest)));
    }
  }

  private static Optional<byte[]> read(@Nullable URL classFile) {
    try (InputStream content = classFile == null ? null : classFile.openStream()) {
      return content == null ? Optional.empty() : Optional.of(content.readAllBytes());
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private void add(ClassDigest type) {
    byName.put(type.name(), type);
    byKey.put(type.key(), type);
    type.methods().forEach(method -> methods.put(method.key(), new Member(type, method)));
  }

  /** By its binary or internal name. */
  public Optional<ClassDigest> type(String name) {
    return Optional.ofNullable(byName.get(name.replace('.', '/')));
  }

  public Optional<Member> method(String className, String name, String descriptor) {
    return type(className)
        .flatMap(
            type ->
                type.methods().stream()
                    .filter(
                        each -> each.name().equals(name) && each.descriptor().equals(descriptor))
                    .findFirst()
                    .map(method -> new Member(type, method)));
  }

  public Member methodOf(Mutant mutant) {
    return method(mutant.className(), mutant.method(), mutant.descriptor()).orElseThrow();
  }

  public Stream<ClassDigest> tests() {
    return byName.values().stream().filter(this::isTest);
  }

  boolean isTest(ClassDigest type) {
    return testNames.contains(type.name());
  }

  public Optional<Member> methodWithKey(String key) {
    return Optional.ofNullable(methods.get(key));
  }

  /** The class that a key of a class or of one of its members names. */
  Optional<ClassDigest> ownerOf(String key) {
    return methodWithKey(key)
        .map(Member::owner)
        .or(() -> Optional.ofNullable(byKey.get(key)))
        .or(() -> Optional.ofNullable(byKey.get(key.split("#", 2)[0])));
  }

  long methodHash(String key) {
    return methodWithKey(key).map(member -> member.method().hash()).orElse(0L);
  }

  long classHash(String key, ToLongFunction<ClassDigest> part) {
    ClassDigest type = byKey.get(key);
    return type == null ? 0 : part.applyAsLong(type);
  }

  /** Of the methods that {@code Class#name} names, or of all in a class and its nested ones. */
  long testsHash(String key) {
    String[] parts = key.split("#", 2);
    return classHash(
        parts[0],
        type ->
            parts.length == 2
                ? type.declared().getOrDefault(parts[1], 0L)
                : declarations(Stream.concat(Stream.of(type), below(type.name() + "$"))));
  }

  /** The classes whose internal names start so. */
  Stream<ClassDigest> below(String prefix) {
    return byName.subMap(prefix, prefix + Character.MAX_VALUE).values().stream();
  }

  static long declarations(Stream<ClassDigest> types) {
    return Hash.inAnyOrder(
        types.map(
            type ->
                List.of(
                    type.key(),
                    type.shape(),
                    type.members(),
                    Hash.inAnyOrder(type.declared().values().stream()))));
  }

  /** Of all declarations and all code. */
  long hash() {
    return declarations(below(""))
        + Hash.inAnyOrder(
            methods.values().stream().map(each -> each.method().key() + each.method().hash()));
  }
}
