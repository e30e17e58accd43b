package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodNode;

/** The lambda that stands in for a reference such as {@code int[]::new} or one with varargs. */
final class MethodReferences implements Filter {
  /** What javac and ECJ call the parameters of such a lambda. */
  private static final Set<String> PARAMETERS = Set.of("x$0", "rec$", " arg0");

  private static final Pattern ECJ_LAMBDA = Pattern.compile("lambda\\$\\d+");

  @Override
  public void markMethod(Body body, BitSet made) {
    MethodNode method = body.method();
    if (method.name.startsWith("lambda$")
        && (Declarations.hasLocal(method, PARAMETERS::contains) || isPutOnNoLine(body))) {
      made.set(0, body.size());
    }
  }

  /** ECJ gives it no line, or the first of the file. */
  private static boolean isPutOnNoLine(Body body) {
    return body.line(0) <= 1
        && ECJ_LAMBDA.matcher(body.method().name).matches()
        && Declarations.lines(body.owner()).anyMatch(line -> line > 1);
  }
}
