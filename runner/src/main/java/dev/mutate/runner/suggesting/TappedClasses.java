package dev.mutate.runner.suggesting;

import static net.bytebuddy.matcher.ElementMatchers.isConstructor;
import static net.bytebuddy.matcher.ElementMatchers.isMethod;
import static net.bytebuddy.matcher.ElementMatchers.isPrivate;
import static net.bytebuddy.matcher.ElementMatchers.isSynthetic;
import static net.bytebuddy.matcher.ElementMatchers.not;

import dev.mutate.runner.setup.Archive;
import dev.mutate.runner.setup.Interrupts;
import dev.mutate.runner.setup.Scratch;
import dev.mutate.runner.setup.Subject;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import net.bytebuddy.matcher.ElementMatcher;
import net.bytebuddy.pool.TypePool;

/** Has Byte Buddy make the project's classes note the calls that they get. */
final class TappedClasses {
  private static final String ADVICES = "dev.mutate.search.capture.Advices$";

  private TappedClasses() {}

  /**
   * Makes them.
   *
   * @param classPath finds the class files of the libraries, and of the searcher
   */
  static Archive of(Subject subject, ClassLoader classPath, Scratch scratch) throws IOException {
    Map<String, byte[]> originals = new HashMap<>();
    subject
        .classes()
        .names()
        .forEach(name -> originals.put(name.replace('/', '.'), subject.classFile(name)));
    ClassFileLocator files =
        new ClassFileLocator.Compound(
            new ClassFileLocator.Simple(originals),
            ClassFileLocator.ForClassLoader.of(classPath),
            ClassFileLocator.ForClassLoader.of(ByteBuddy.class.getClassLoader()));
    TypePool types = TypePool.Default.WithLazyResolution.of(files);
    ElementMatcher.Junction<MethodDescription> isOpen = not(isPrivate()).and(not(isSynthetic()));
    AsmVisitorWrapper advice =
        new AsmVisitorWrapper.Compound(
            Advice.to(types.describe(ADVICES + "OfMethod").resolve(), files)
                .on(isOpen.and(isMethod())),
            Advice.to(types.describe(ADVICES + "OfConstructor").resolve(), files)
                .on(isOpen.and(isConstructor())));
    ByteBuddy buddy = new ByteBuddy(ClassFileVersion.JAVA_V17).with(TypeValidation.DISABLED);
    Map<String, byte[]> tapped = new HashMap<>();
    for (String name : originals.keySet()) {
      Interrupts.check();
      try {
        tapped.put(
            name.replace('.', '/'),
            buddy
                .decorate(types.describe(name).resolve(), files)
                .visit(advice)
                .make(types)
                .getBytes());
      } catch (IllegalStateException
          | IllegalArgumentException
          | IndexOutOfBoundsException expected) {
        // It names a class that is missing, or has no room. The search does without its calls.
      }
    }
    return subject.archive(tapped, scratch);
  }
}
