package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Routine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The names and lists in a hint. */
final class Words {
  private static final int MOST_CHARACTERS = 100;
  private static final Pattern LAMBDA =
      Pattern.compile("lambda\\$(.+)\\$\\d+|(.+?)\\$lambda[$-]\\d+.*");

  /** What javac calls the method around a lambda, where that has no name of its own. */
  private static final Set<String> INITIALIZERS = Set.of("new", "static", "null");

  private Words() {}

  /** Between backquotes, of which it can hold none. */
  static String code(String text) {
    boolean isLong = text.codePointCount(0, text.length()) > MOST_CHARACTERS;
    String brief =
        isLong ? text.substring(0, text.offsetByCodePoints(0, MOST_CHARACTERS)) + "..." : text;
    return "`" + brief.replace("`", "\\u0060") + "`";
  }

  static String method(Routine method) {
    String type = type(method.owner().name);
    String name = declaredName(method);
    if (name.equals("<clinit>")) {
      return "the static initializer of " + code(type);
    }
    if (isLambda(method)) {
      return "the lambda in " + code(INITIALIZERS.contains(name) ? type : type + "." + name);
    }
    return code(
        (name.equals("<init>") ? "new " + type : type + "." + name)
            + Stream.of(Type.getArgumentTypes(method.method().desc))
                .map(parameter -> type(parameter.getClassName()))
                .collect(Collectors.joining(", ", "(", ")")));
  }

  static boolean isLambda(Routine method) {
    return LAMBDA.matcher(method.method().name).matches();
  }

  /** For a lambda, that of the method around it. */
  static String declaredName(Routine method) {
    String name = LAMBDA.matcher(method.method().name).replaceFirst("$1$2");
    // Kotlin adds its module's name to that of an internal function.
    return String.valueOf(method.owner().sourceFile).endsWith(".kt")
        ? name.replaceFirst("(?<=.)\\$.*", "")
        : name;
  }

  /** What a test can check of a method. */
  static String outcome(Routine method) {
    String name = declaredName(method);
    if (name.startsWith("<") || (isLambda(method) && INITIALIZERS.contains(name))) {
      return "the state of " + code(type(method.owner().name));
    }
    if (isLambda(method)) {
      return "the outcome of " + code(name + "()");
    }
    return method.method().desc.endsWith(")V")
        ? "what " + code(name + "()") + " does"
        : "the result of " + code(name + "()");
  }

  /** Without its package. */
  static String type(String name) {
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('.')) + 1)
        .replaceAll("\\$(?=\\D)", ".");
  }

  static String outermost(String name) {
    return type(name).split("[.$]", 2)[0];
  }

  /** Without its package. */
  static String test(String name) {
    return name.substring(name.split("#", 2)[0].lastIndexOf('.') + 1);
  }

  /** Where none is counted, the code ran as the tests were discovered. */
  static String tests(int count) {
    return switch (count) {
      case 0 -> "the set-up of the tests";
      case 1 -> "1 test";
      default -> count + " tests";
    };
  }

  /** All but the constant that a mutant returns. */
  static String otherThan(String constant) {
    return Map.of("true", "false", "false", "true")
        .getOrDefault(
            constant, "not " + (constant.startsWith("an empty") ? "empty" : code(constant)));
  }

  static String all(List<String> items) {
    int last = items.size() - 1;
    return last <= 0
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
