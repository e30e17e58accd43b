package dev.mutate.survivors.diff;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** {@code remove-call} and {@code remove-unused-call}. The receiver and the arguments stay. */
record CallEdits(Spot spot) {
  Optional<Excerpt> remove() {
    Slots slots = new Slots(spot);
    Effects effects = new Effects(spot);
    if (!(spot.node() instanceof MethodCallExpr call)
        || !slots.isDiscarded(call)
        || !call.getScope().map(effects::keep).orElse(true)
        || !keepArguments(call, effects)) {
      return Optional.empty();
    }
    List<String> statements = new ArrayList<>(effects.statements());
    if (Slots.mayFeedCatch(call)) {
      if (call.findFirst(AssignExpr.class).isPresent()) {
        // A final variable must not be assigned twice, even in dead code.
        return Optional.empty();
      }
      statements.add("if (false) " + spot.file().text(call) + ";");
    }
    return slots.replace(call, statements).flatMap(patch -> spot.excerpt(patch, call));
  }

  private boolean keepArguments(MethodCallExpr call, Effects effects) {
    MethodInsnNode made = (MethodInsnNode) spot.body().at(spot.at());
    List<Expression> arguments = call.getArguments();
    Type[] types = Type.getArgumentTypes(made.desc);
    boolean isAccessor = !made.name.equals(call.getNameAsString());
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = arguments.get(i);
      Type type = types[Math.min(i, types.length - 1)];
      boolean mayBePacked = i >= types.length - 1 && type.getSort() == Type.ARRAY;
      boolean hasUnknownType =
          isAccessor || (mayBePacked && type.getElementType().getSort() != Type.OBJECT);
      boolean isKept =
          hasUnknownType
              ? !spot.alignment().mayUnbox(call) && effects.keep(argument)
              : effects.keep(argument, type);
      if (!isKept) {
        return false;
      }
    }
    return true;
  }
}
