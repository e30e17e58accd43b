package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/**
 * What the class file itself calls synthetic: bridges, accessors, switch maps and {@code
 * $deserializeLambda$}. Lambdas are synthetic too, but hold the user's code.
 */
final class SyntheticMethods implements Filter {
  @Override
  public void markMethod(Body body, BitSet made) {
    int access = body.method().access;
    boolean isSynthetic = Declarations.isSynthetic(body.owner().access | access);
    if ((access & Opcodes.ACC_BRIDGE) != 0 || (isSynthetic && !holdsUsersCode(body))) {
      made.set(0, body.size());
    }
  }

  /** Kotlin moves the body of an open suspend function to a static method. */
  private static boolean holdsUsersCode(Body body) {
    String name = body.method().name;
    return name.startsWith("lambda$")
        || (Declarations.isKotlin(body.owner())
            && (name.endsWith("$suspendImpl")
                || KotlinDefaults.fillsInArguments(name, body.method().desc)));
  }
}
