package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.later;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.match.Steps.repeated;
import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.mutate.survivors.diff.match.Anchor.Role;
import dev.mutate.survivors.diff.syntax.LiteralValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The steps of {@code a + b + c}, which adds numbers up to some operand, and then joins strings.
 */
record Sums(Region region) {
  Step of(BinaryExpr whole, Step next) {
    List<BinaryExpr> sums = sums(whole);
    List<Expression> operands = operands(whole);
    // By operand, the steps from there on once strings are being joined.
    List<Step> joined = joined(operands, end(next));
    List<Step> starts = new ArrayList<>();
    Step rest = next;
    for (int i = sums.size() - 1; i >= 0; i--) {
      BinaryExpr sum = sums.get(i);
      Step added =
          isString(sum.getLeft()) || isString(sum.getRight())
              ? Steps.NEVER
              : region.value(
                  sum.getRight(), new Values(region).operation(sum.getOperator(), sum, rest));
      rest = either(added, joined.get(i + 1));
      if (i == 0) {
        starts.add(region.value(sum.getLeft(), rest));
      } else if (region.names().mayBeConstant(sum.getLeft())) {
        starts.add(new Values(region).constant(sum.getLeft(), rest));
      }
      if (i == 0 ? mayBeLeftOut(sum.getLeft()) : isInRecipe(sum.getLeft())) {
        starts.add(joined.get(i + 1));
      }
    }
    if (isSum(operands.get(0)) || isString(operands.get(0))) {
      starts.add(joined.get(0));
    }
    return opened(either(starts.toArray(Step[]::new)));
  }

  /** The right side of {@code +=} on a string. */
  Step appended(Expression value, Step next) {
    return joined(List.of(value), end(next)).get(0);
  }

  /** Before Java 9, a builder is made first. */
  Step opened(Step next) {
    return either(one(this::makesBuilder, optional(this::isGlue, next)), next);
  }

  private List<Step> joined(List<Expression> operands, Step end) {
    Step[] joined = new Step[operands.size() + 1];
    joined[operands.size()] = end;
    int endOfLiterals = operands.size();
    for (int i = operands.size() - 1; i >= 0; i--) {
      Expression operand = operands.get(i);
      Step rest = joined[i + 1];
      List<Step> ways = new ArrayList<>(List.of(region.value(operand, rest)));
      if (mayBeLeftOut(operand)) {
        ways.add(rest);
      }
      if (isSum(operand)) {
        // The parentheses in `a + (b + c)` make no difference to strings.
        ways.add(later(() -> joined(operands((BinaryExpr) bare(operand)), rest).get(0)));
      }
      if (!isString(operand)) {
        endOfLiterals = i;
      } else if (endOfLiterals > i + 1 && (i == 0 || !isString(operands.get(i - 1)))) {
        ways.add(merged(operands.subList(i, endOfLiterals), joined[endOfLiterals]));
      }
      joined[i] = repeated(this::isGlue, either(ways.toArray(Step[]::new)));
    }
    return List.of(joined);
  }

  /** javac makes one constant of the literals in {@code a + "b" + "c"}. */
  private Step merged(List<Expression> literals, Step next) {
    String text =
        literals.stream()
            .map(each -> LiteralValues.of(each).orElseThrow().toString())
            .collect(Collectors.joining());
    Expression last = literals.get(literals.size() - 1);
    boolean isPrefix =
        parent(literals.get(0)) instanceof BinaryExpr sum && same(sum.getLeft(), literals.get(0));
    // Literals at the start are a constant expression, and have a step as that.
    return isPrefix
        ? Steps.NEVER
        : one(
            at -> region.code().pushes(at, text) && region.holds(at),
            new Anchor(Role.CONSTANT, last, literals.get(0), false),
            next);
  }

  private Step end(Step next) {
    IntPredicate ends =
        at -> region.code().joinsStrings(at) || callsBuilder(at, List.of("toString"));
    return repeated(this::isGlue, one(ends, next));
  }

  /** ECJ appends no empty string. */
  private boolean mayBeLeftOut(Expression operand) {
    return isInRecipe(operand) || LiteralValues.of(operand).equals(Optional.of(""));
  }

  private boolean isInRecipe(Expression operand) {
    String text = isString(operand) ? LiteralValues.of(operand).orElseThrow().toString() : "";
    return (operand.isNullLiteralExpr() || region.names().mayBeConstant(operand))
        && region.code().hasRecipeWith(text);
  }

  private boolean isGlue(int at) {
    return makesBuilder(at)
        || callsBuilder(at, List.of("append", "<init>"))
        || (region.body().at(at) instanceof MethodInsnNode call
            && call.name.equals("valueOf")
            && call.owner.equals("java/lang/String"));
  }

  private boolean makesBuilder(int at) {
    return region.body().at(at) instanceof TypeInsnNode made
        && made.getOpcode() == Opcodes.NEW
        && isBuilder(made.desc);
  }

  private boolean callsBuilder(int at, List<String> names) {
    return region.body().at(at) instanceof MethodInsnNode call
        && isBuilder(call.owner)
        && names.contains(call.name);
  }

  private static boolean isBuilder(String type) {
    return type.equals("java/lang/StringBuilder") || type.equals("java/lang/StringBuffer");
  }

  private static boolean isString(Expression operand) {
    return (operand.isStringLiteralExpr() || operand.isTextBlockLiteralExpr())
        && LiteralValues.of(operand).isPresent();
  }

  private static boolean isSum(Expression expression) {
    return bare(expression) instanceof BinaryExpr binary
        && binary.getOperator() == BinaryExpr.Operator.PLUS;
  }

  /** {@code a + b}, then {@code a + b + c}, and so on. */
  private static List<BinaryExpr> sums(BinaryExpr whole) {
    Deque<BinaryExpr> sums = new ArrayDeque<>();
    for (Expression left = whole;
        left instanceof BinaryExpr sum && isSum(sum);
        left = sum.getLeft()) {
      sums.addFirst(sum);
    }
    return List.copyOf(sums);
  }

  private static List<Expression> operands(BinaryExpr whole) {
    List<BinaryExpr> sums = sums(whole);
    return Stream.concat(Stream.of(sums.get(0).getLeft()), sums.stream().map(BinaryExpr::getRight))
        .toList();
  }
}
