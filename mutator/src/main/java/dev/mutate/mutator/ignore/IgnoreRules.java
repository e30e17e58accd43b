package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Applies the ignore rules to the classes of one module. Any thread may call it. */
public final class IgnoreRules {
  /** The types by which logging frameworks take a message that is made on demand. */
  private static final Pattern SUPPLIER =
      Pattern.compile(".*(Supplier|/LazyArg)|kotlin/jvm/functions/Function[01]");

  private final Ignoring ignoring;
  private final Function<String, Optional<byte[]>> classFiles;
  private final Annotations annotations;
  private final Sinks sinks;
  private final Sources sources;

  /** By class, the classes of which it makes objects only for logging. */
  private final Map<String, Set<String>> suppliers = new ConcurrentHashMap<>();

  /**
   * Reads nothing until asked.
   *
   * @param sourceRoots source folders and sources jars
   * @param classFiles the module's classes, by internal name
   */
  public IgnoreRules(
      Ignoring ignoring, List<Path> sourceRoots, Function<String, Optional<byte[]>> classFiles) {
    this.ignoring = ignoring;
    this.classFiles = classFiles;
    annotations = new Annotations(ignoring);
    sinks = new Sinks(ignoring, classFiles);
    sources = new Sources(ignoring, sourceRoots);
  }

  /**
   * What is ignored in a class. Ask before any edit is applied to it.
   *
   * @throws dev.mutate.model.BadInputException if its source has a faulty suppression comment
   */
  public IgnoredCode in(ClassNode type, List<Body> bodies) {

    ClassCode code = new ClassCode(type, bodies);
    return new IgnoredCode(
        whole(type),
        new Annotated(code, annotations),
        sources.spans(ClassFiles.sourceFile(type)),
        new ClassCalls(code, sinks, isSupplier(type)));
  }

  private Optional<Ignore> whole(ClassNode type) {
    return annotations
        .on(type)
        .or(() -> outer(type).flatMap(outer -> whole(outer).or(() -> byMember(type, outer))));
  }

  private Optional<Ignore> byMember(ClassNode type, ClassNode outer) {
    return type.outerClass != null && annotations.areOnMembersOf(outer)
        ? new Annotated(host(outer), annotations).around(type)
        : Optional.empty();
  }

  private boolean isSupplier(ClassNode type) {
    return ignoring.has(IgnoreRule.LOGGING)
        && type.outerClass != null
        && type.interfaces.stream().anyMatch(SUPPLIER.asMatchPredicate())
        && outer(type).filter(outer -> suppliersIn(outer).contains(type.name)).isPresent();
  }

  private Set<String> suppliersIn(ClassNode outer) {
    return suppliers.computeIfAbsent(
        outer.name, name -> new ClassCalls(host(outer), sinks, false).madeForLogging());
  }

  private ClassCode host(ClassNode outer) {
    return ClassCode.read(classFiles.apply(outer.name).orElseThrow());
  }

  /** The class around this one, without its code. Its name is shorter, which rules out a circle. */
  private Optional<ClassNode> outer(ClassNode type) {
    return Optional.ofNullable(type.outerClass)
        .or(
            () ->
                type.innerClasses.stream()
                    .filter(inner -> inner.name.equals(type.name) && inner.outerName != null)
                    .map(inner -> inner.outerName)
                    .findFirst())
        .filter(name -> name.length() < type.name.length())
        .flatMap(this::header);
  }

  private Optional<ClassNode> header(String name) {
    return classFiles
        .apply(name)
        .map(
            classFile -> {
              ClassNode type = new ClassNode();
              new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
              return type;
            });
  }
}
