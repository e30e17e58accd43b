package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.either;
import static dev.mutate.survivors.diff.match.Steps.one;
import static dev.mutate.survivors.diff.match.Steps.repeated;

import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** The steps of a whole method, with the initializers that a compiler puts into it. */
record Members(Bytecode code, Node type) {
  /**
   * The first step.
   *
   * @param declaration as in {@link Alignment#declaration}
   */
  Step of(Node declaration) {
    Statements statements = new Statements(code, Exits.OF_METHOD);
    Step end = statements.end();
    if (declaration instanceof MethodDeclaration method) {
      return method.getBody().map(body -> statements.of(body, end)).orElse(Steps.NEVER);
    }
    if (declaration instanceof LambdaExpr lambda) {
      return lambda.getExpressionBody().isPresent() && !code.body().method().desc.endsWith(")V")
          ? statements.result(lambda.getBody(), lambda.getExpressionBody().get())
          : statements.of(lambda.getBody(), end);
    }
    if (declaration instanceof ConstructorDeclaration constructor) {
      return constructor(constructor.getBody().getStatements(), end);
    }
    if (declaration instanceof CompactConstructorDeclaration compact) {
      Step assigned = repeated(at -> code.loads(at) || code.is(at, Opcodes.PUTFIELD), end);
      return constructor(compact.getBody().getStatements(), assigned);
    }
    return code.body().method().name.equals("<init>")
        ? constructor(List.of(), end)
        : enumConstants(initializers(true, end));
  }

  private Step constructor(List<Statement> body, Step end) {
    Statements statements = new Statements(code, Exits.OF_METHOD);
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i) instanceof ExplicitConstructorInvocationStmt call) {
        Step rest = statements.all(body.subList(i + 1, body.size()), end);
        return statements.all(
            body.subList(0, i + 1), call.isThis() ? rest : initializers(false, rest));
      }
    }
    return new Invocations(new Region(code, type))
        .constructor(List.of(), initializers(false, statements.all(body, end)));
  }

  private Step initializers(boolean areStatic, Step next) {
    Step rest = next;
    List<BodyDeclaration<?>> members = Names.members(type);
    for (int i = members.size() - 1; i >= 0; i--) {
      if (members.get(i) instanceof FieldDeclaration field && isStatic(field) == areStatic) {
        rest = new Writes(new Region(code, field)).declaration(field.getVariables(), rest);
      } else if (members.get(i) instanceof InitializerDeclaration block
          && block.isStatic() == areStatic) {
        rest = new Statements(code, Exits.OF_METHOD).of(block.getBody(), rest);
      }
    }
    return rest;
  }

  private boolean isStatic(FieldDeclaration field) {
    return field.hasModifier(Modifier.Keyword.STATIC)
        || (code.body().owner().access & Opcodes.ACC_INTERFACE) != 0;
  }

  private Step enumConstants(Step next) {
    if (!(type instanceof EnumDeclaration declaration)) {
      return next;
    }
    List<EnumConstantDeclaration> constants = declaration.getEntries();
    // Older compilers fill the array for `values()` right here.
    Values values = new Values(new Region(code, type));
    Step filled = next;
    for (int i = constants.size() - 1; i >= 0; i--) {
      String name = constants.get(i).getNameAsString();
      filled =
          values.number(i, one(at -> code.readsField(at, name), one(code::storesElement, filled)));
    }
    Step rest = either(next, values.number(constants.size(), one(values::makesArray, filled)));
    for (int i = constants.size() - 1; i >= 0; i--) {
      EnumConstantDeclaration constant = constants.get(i);
      String name = constant.getNameAsString();
      Step made =
          new Invocations(new Region(code, constant))
              .constructor(constant.getArguments(), one(at -> code.writesField(at, name), rest));
      rest =
          one(
              at -> code.is(at, Opcodes.NEW),
              one(at -> code.pushes(at, name), values.number(i, made)));
    }
    return rest;
  }
}
