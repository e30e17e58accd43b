package dev.mutate.runner.setup;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * The class files of some jars and folders, by internal name. As on a class path, the first wins.
 */
public final class CompiledClasses {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int MAJOR_VERSION_OFFSET = 6;
  private static final int MAJOR_VERSION_OF_RELEASE_0 = 44;

  private final Map<String, ClassFile> files = new TreeMap<>();

  private CompiledClasses() {}

  /**
   * Reads classes to mutate, and refuses damaged ones.
   *
   * @param release which versions of a multi-release jar's classes to take
   */
  public static CompiledClasses toMutate(List<Path> roots, int release) {
    CompiledClasses classes = new CompiledClasses();
    List<ClassFile> all = ClassFile.readAll(roots, release);
    for (ClassFile file : all) {
      String declared =
          declaredName(file)
              .orElseThrow(
                  () ->
                      new BadInputException(
                          file.where() + " is no class file, or a damaged one. Build it again."));
      classes.addIfAtItsPath(file, declared);
    }
    if (classes.files.isEmpty() && !all.isEmpty()) {
      throw new BadInputException(
          "%s holds the class %s. Give the folder in which its package's path starts, such as target/classes."
              .formatted(
                  all.get(0).where(), declaredName(all.get(0)).orElseThrow().replace('/', '.')));
    }
    return classes;
  }

  /** Reads tests. Their sample data may hold any class file, damaged ones too. */
  public static CompiledClasses tests(List<Path> roots, int release) {
    CompiledClasses classes = new CompiledClasses();
    for (ClassFile file : ClassFile.readAll(roots, release)) {
      declaredName(file).ifPresent(declared -> classes.addIfAtItsPath(file, declared));
    }
    return classes;
  }

  /** The JVM would not load it from anywhere else. */
  private void addIfAtItsPath(ClassFile file, String declared) {
    if (declared.equals(file.name())) {
      files.putIfAbsent(declared, file);
    }
  }

  /** Where two have a class of one name, the first one's counts. */
  public static CompiledClasses joined(List<CompiledClasses> parts) {
    CompiledClasses classes = new CompiledClasses();
    parts.forEach(part -> part.files.forEach(classes.files::putIfAbsent));
    return classes;
  }

  private static Optional<String> declaredName(ClassFile file) {
    try {
      // ASM refuses a version that it does not know, but the name is in the same place in all.
      byte[] bytes = file.bytes().clone();
      boolean isClass =
          ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17).getInt()
              == MAGIC;
      return isClass
          ? Optional.ofNullable(new ClassReader(bytes).getClassName())
          : Optional.empty();
    } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  public Set<String> names() {
    return files.keySet();
  }

  /** Those that some of the roots hold. */
  public Stream<String> namesIn(List<Path> roots) {
    return files.values().stream().filter(file -> roots.contains(file.root())).map(ClassFile::name);
  }

  public byte[] get(String name) {
    return requireNonNull(files.get(name), name).bytes();
  }

  /** Runs bytecode analysis on one class, and blames a failure to read it on its file. */
  public <T> T analyse(String name, Function<byte[], T> analysis) {
    Interrupts.check();
    try {
      return analysis.apply(get(name));
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | NegativeArraySizeException unreadable) {
      throw new BadInputException(
          "Cannot analyse "
              + requireNonNull(files.get(name)).where()
              + " ("
              + unreadable
              + "). If it is damaged, build it again; if it is newer than Mutate, compile it for an older Java.",
          unreadable);
    }
  }

  /** Refuses classes that the test JVM could not load. */
  public CompiledClasses loadableBy(Jdk jdk) {
    for (ClassFile file : files.values()) {
      int release =
          Short.toUnsignedInt(ByteBuffer.wrap(file.bytes()).getShort(MAJOR_VERSION_OFFSET))
              - MAJOR_VERSION_OF_RELEASE_0;
      if (release > jdk.release()) {
        throw new BadInputException(
            "%s was compiled for Java %s, but the tests would run on Java %s. Point --java at a JDK %s or later."
                .formatted(file.where(), release, jdk.release(), release));
      }
    }
    return this;
  }
}
