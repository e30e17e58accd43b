package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;

import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.mutate.mutator.code.Body;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What must stay of an expression whose value is no longer used. When in doubt, it stays. */
final class Effects {
  private final Spot spot;
  private final List<String> statements = new ArrayList<>();
  private int locals;

  Effects(Spot spot) {
    this.spot = spot;
  }

  /** What has been kept so far, in order. */
  List<String> statements() {
    return List.copyOf(statements);
  }

  /** Whether evaluating it can neither change nor throw anything. */
  boolean isPure(Expression expression) {
    return expression.isLiteralExpr()
        || has(bare(expression), Anchor.Role.CONSTANT)
        || (!spot.alignment().mayUnbox(expression) && isHarmless(expression));
  }

  private boolean isHarmless(Expression expression) {
    Expression inner = bare(expression);
    if (has(inner, Anchor.Role.CONSTANT) || isUnqualified(inner)) {
      return true;
    } else if (inner instanceof BinaryExpr binary) {
      return cannotFail(binary) && isHarmless(binary.getRight()) && isHarmless(binary.getLeft());
    } else if (inner instanceof UnaryExpr unary) {
      return !Nodes.isStep(unary) && isHarmless(unary.getExpression());
    } else if (inner instanceof CastExpr cast) {
      return (cast.getType().isPrimitiveType() || cast.getExpression().isNullLiteralExpr())
          && isHarmless(cast.getExpression());
    } else if (inner instanceof ConditionalExpr choice) {
      return Stream.of(choice.getCondition(), choice.getThenExpr(), choice.getElseExpr())
          .allMatch(this::isHarmless);
    } else if (inner instanceof InstanceOfExpr test) {
      return test.getPattern().isEmpty() && isHarmless(test.getExpression());
    } else if (inner instanceof ArrayInitializerExpr elements) {
      return elements.getValues().stream().allMatch(this::isHarmless);
    } else if (inner instanceof ArrayCreationExpr array) {
      return array.getInitializer().map(this::isHarmless).orElseGet(() -> hasFixedSize(array));
    } else if (inner instanceof MethodReferenceExpr reference) {
      return !isBound(reference);
    }
    return inner.isLiteralExpr() || inner.isLambdaExpr() || inner.isClassExpr();
  }

  /** Whether this is a variable, a class or {@code this}, with no object before it to be null. */
  boolean isUnqualified(Expression expression) {
    if (expression instanceof FieldAccessExpr field) {
      Expression scope = field.getScope();
      return scope.isThisExpr()
          || scope.isSuperExpr()
          || (spot.file().names().mayBeType(scope)
              && (isTypeName(field.getNameAsString())
                  || isTypeName(((NodeWithSimpleName<?>) scope).getNameAsString())));
    }
    return expression.isNameExpr() || expression.isThisExpr() || expression.isSuperExpr();
  }

  /** An inherited or imported field has no declaration here, but the method reads it. */
  private boolean isTypeName(String name) {
    Body body = spot.body();
    return !spot.file().names().isVariable(name)
        && Character.isUpperCase(name.charAt(0))
        && IntStream.range(0, body.size())
            .noneMatch(at -> body.at(at) instanceof FieldInsnNode field && field.name.equals(name));
  }

  /** Such a reference fails if its object is null. */
  private boolean isBound(MethodReferenceExpr reference) {
    if (!(reference.getScope() instanceof TypeExpr scope)) {
      return !reference.getScope().isThisExpr() && !reference.getScope().isSuperExpr();
    }
    return !reference.getIdentifier().equals("new")
        && scope.getType() instanceof ClassOrInterfaceType named
        && !isTypeName(named.getNameAsString());
  }

  private static boolean hasFixedSize(ArrayCreationExpr array) {
    return array.getLevels().stream()
        .flatMap(level -> level.getDimension().stream())
        .allMatch(Expression::isIntegerLiteralExpr);
  }

  /** A {@code +} of strings calls {@code toString}. */
  private boolean cannotFail(BinaryExpr binary) {
    return switch (binary.getOperator()) {
      case PLUS -> has(binary, Anchor.Role.OPERATION);
      case DIVIDE, REMAINDER -> isNonZero(binary.getRight());
      default -> true;
    };
  }

  static boolean isNonZero(Expression divisor) {
    return LiteralValues.of(divisor).filter(value -> !LiteralValues.gives(value, 0L)).isPresent();
  }

  private boolean has(Expression expression, Anchor.Role role) {
    return !spot.alignment().copies(expression, role).isEmpty();
  }

  /** Keeps an expression that is used as any object; false if no statement can hold it. */
  boolean keep(Expression expression) {
    Expression inner = bare(expression);
    if (isUnqualified(inner) || isPure(inner)) {
      return true;
    }
    if (inner instanceof ArrayInitializerExpr elements) {
      return !spot.alignment().mayUnbox(inner)
          && elements.getValues().stream().allMatch(this::keep);
    }
    if (inner instanceof MethodReferenceExpr reference) {
      String check = spot.file().nameFor("java.util.Objects") + ".requireNonNull(%s);";
      return !isBound(reference)
          || statements.add(check.formatted(spot.file().text(reference.getScope())));
    }
    if (inner.isLambdaExpr() || needsTarget(inner)) {
      return inner.isLambdaExpr();
    }
    return isStatement(inner)
        ? statements.add(spot.file().text(inner) + ";")
        : declare("Object", spot.file().text(inner));
  }

  /** Keeps an expression that is converted to this type, which unboxes it if need be. */
  boolean keep(Expression expression, Type type) {
    boolean isConverted =
        type.getSort() < Type.ARRAY
            && (spot.alignment().mayUnbox(expression) || !isStatement(bare(expression)));
    return isConverted
        ? isPure(expression) || declare(type.getClassName(), spot.file().text(expression))
        : keep(expression);
  }

  /** Java has no statement for most expressions, so the value goes into a local. */
  boolean declare(String type, String value) {
    String name;
    do {
      name = "unused" + (++locals > 1 ? locals : "");
    } while (spot.file().names().isTaken(name));
    return statements.add(type + " " + name + " = " + value + ";");
  }

  static boolean isStatement(Expression expression) {
    return expression.isMethodCallExpr()
        || expression.isObjectCreationExpr()
        || expression.isAssignExpr()
        || (expression instanceof UnaryExpr unary && Nodes.isStep(unary));
  }

  /** Whether it may take the types of a lambda from where it stands, and fail anywhere else. */
  boolean needsTarget(Expression expression) {
    Expression inner = bare(expression);
    if (inner instanceof ConditionalExpr choice) {
      return needsTarget(choice.getThenExpr()) || needsTarget(choice.getElseExpr());
    }
    if (inner instanceof ObjectCreationExpr creation) {
      return creation.getType().isUsingDiamondOperator()
          && (creation.getAnonymousClassBody().isPresent()
              || creation.getArguments().stream().anyMatch(this::needsTarget));
    }
    if (inner instanceof MethodCallExpr call) {
      return call.getArguments().stream().anyMatch(this::needsTarget) && mayInfer(call);
    }
    if (inner instanceof SwitchExpr) {
      return inner.findFirst(Expression.class, Effects::isFunction).isPresent();
    }
    return isFunction(inner);
  }

  static boolean isFunction(Expression expression) {
    return expression.isLambdaExpr() || expression.isMethodReferenceExpr();
  }

  /**
   * The JDK's streams, optionals and collections give their lambdas the types of their elements.
   */
  private boolean mayInfer(MethodCallExpr call) {
    Body body = spot.body();
    return spot.alignment().copies(call, Anchor.Role.CALL).stream()
        .map(at -> (MethodInsnNode) body.at(at))
        .noneMatch(
            made ->
                !made.desc.endsWith(";")
                    || made.desc.endsWith(")Ljava/lang/String;")
                    || (made.owner.startsWith("java/") && made.getOpcode() != Opcodes.INVOKESTATIC)
                    || (made.owner.equals(body.owner().name)
                        && spot.file().names().isPlainMethod(made.name)));
  }
}
