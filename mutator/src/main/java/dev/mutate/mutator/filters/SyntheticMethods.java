package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/**
 * What the class file itself calls synthetic: bridges, accessors, switch maps and {@code
 * $deserializeLambda$}. Lambdas are synthetic too, but hold the user's code.
 */
final class SyntheticMethods implements Filter {
  /** Kotlin's kind for one file of a {@code @JvmMultifileClass}, which is hidden from Java. */
  private static final int PART = 5;

  @Override
  public void markMethod(Body body, BitSet made) {
    int access = body.method().access;
    boolean isSynthetic =
        Declarations.isSynthetic(access)
            || (Declarations.isSynthetic(body.owner().access)
                && Declarations.kotlinKind(body.owner()) != PART);
    if ((access & Opcodes.ACC_BRIDGE) != 0 || (isSynthetic && !holdsUsersCode(body))) {
      made.set(0, body.size());
    }
  }

  /**
   * Kotlin moves the body of an open suspend function to a static method, and may name a private
   * function after its part.
   */
  private static boolean holdsUsersCode(Body body) {
    String name = body.method().name;
    String owner = body.owner().name;
    return name.startsWith("lambda$")
        || (ClassFiles.isKotlin(body.owner())
            && !name.startsWith("access$")
            && (name.endsWith("$suspendImpl")
                || name.endsWith("$" + owner.substring(owner.lastIndexOf('/') + 1))
                || KotlinDefaults.fillsInArguments(name, body.method().desc)));
  }
}
