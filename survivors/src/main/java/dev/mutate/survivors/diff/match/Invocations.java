package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.later;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.match.Steps.repeated;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.mutate.survivors.diff.match.Anchor.Role;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The steps of calls, and of making objects and lambdas. */
record Invocations(Region region) {
  Step of(Expression expression, Step next) {
    if (expression instanceof MethodCallExpr call) {
      Step rest =
          arguments(
              call.getArguments(),
              count -> region.expect(at -> invokes(at, call, count), Role.CALL, call, next));
      return call.getScope().map(scope -> region.qualifier(scope, rest)).orElse(rest);
    }
    if (expression instanceof ObjectCreationExpr creation) {
      Step rest = constructor(creation.getArguments(), next);
      return one(
          at -> creates(at, creation),
          creation.getScope().map(scope -> region.value(scope, rest)).orElse(rest));
    }
    if (expression instanceof LambdaExpr lambda) {
      return repeated(
          region.code()::loads, one(this::makesLambda, new Anchor(Role.LAMBDA, lambda), next));
    }
    return expression instanceof MethodReferenceExpr reference
        ? reference(reference, next)
        : Steps.NEVER;
  }

  /**
   * A constructor also takes the locals that its class captures. Before Java 11, a private one is
   * reached through a twin that takes a null more.
   */
  Step constructor(List<Expression> arguments, Step next) {
    IntPredicate isAdded = at -> region.code().loads(at) || addsNull(at);
    return arguments(
        arguments,
        count ->
            repeated(
                isAdded,
                one(
                    at ->
                        region.body().at(at) instanceof MethodInsnNode call
                            && call.name.equals("<init>")
                            && Type.getArgumentCount(call.desc) >= count,
                    next)));
  }

  private boolean addsNull(int at) {
    return region.code().is(at, Opcodes.ACONST_NULL) && region.body().calls(at + 1, "<init>");
  }

  /**
   * From any argument on, the rest may go into an array.
   *
   * @param call by the number of values that it takes
   */
  private Step arguments(List<Expression> arguments, IntFunction<Step> call) {
    int count = arguments.size();
    Step rest = call.apply(count);
    for (int i = count; i >= 0; i--) {
      int fixed = i;
      Step packed =
          later(
              () ->
                  new Values(region)
                      .filledArray(arguments.subList(fixed, count), call.apply(fixed + 1)));
      Step plain = i == count ? rest : region.value(arguments.get(i), rest);
      rest = at -> (startsArray(at) ? either(plain, packed) : plain).at(at);
    }
    return rest;
  }

  private boolean startsArray(int at) {
    return new Values(region).makesArray(at + 1);
  }

  private boolean invokes(int at, MethodCallExpr source, int count) {
    if (!(region.body().at(at) instanceof MethodInsnNode call)) {
      return false;
    }
    return Instructions.isAccessor(call)
        || (call.name.equals(source.getNameAsString())
            && Type.getArgumentCount(call.desc) == count
            && (call.getOpcode() != Opcodes.INVOKESTATIC || isOwner(source, call.owner)));
  }

  private boolean isOwner(MethodCallExpr source, String owner) {
    Expression scope = source.getScope().orElse(null);
    return !(scope instanceof NameExpr name)
        || !region.names().mayBeType(name)
        || Instructions.isNamed(owner, name.getNameAsString());
  }

  private boolean creates(int at, ObjectCreationExpr creation) {
    return region.body().at(at) instanceof TypeInsnNode made
        && made.getOpcode() == Opcodes.NEW
        && (creation.getAnonymousClassBody().isPresent()
            || Instructions.isNamed(made.desc, creation.getType().getNameAsString()));
  }

  /** The parser takes the {@code a.b} of {@code a.b::c} for a type, whatever it is. */
  private Step reference(MethodReferenceExpr reference, Step next) {
    Step made = repeated(region.code()::loads, one(this::makesLambda, next));
    if (!(reference.getScope() instanceof TypeExpr scope)) {
      return region.value(reference.getScope(), made);
    }
    Step rest = made;
    for (ClassOrInterfaceType part = scope.getType().toClassOrInterfaceType().orElse(null);
        part != null;
        part = part.getScope().orElse(null)) {
      String name = part.getNameAsString();
      rest =
          optional(at -> region.code().reads(at, name) || region.code().is(at, Opcodes.LDC), rest);
    }
    return rest;
  }

  private boolean makesLambda(int at) {
    return region.body().at(at) instanceof InvokeDynamicInsnNode call
        && call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
  }
}
