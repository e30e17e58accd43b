package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.match.Steps.optional;
import static dev.mutate.survivors.diff.match.Steps.repeated;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.Code;
import dev.mutate.survivors.diff.match.Step.Claim;
import dev.mutate.survivors.diff.match.Step.Move;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The steps of a {@code try} statement: its block and each of its handlers must fit. */
record Attempts(Bytecode code, Exits exits) {
  Step of(TryStmt attempt, Step next) {
    BlockStmt last = attempt.getFinallyBlock().filter(block -> !block.isEmpty()).orElse(null);
    Statements outside = new Statements(code, exits);
    Exits inside = last == null ? exits.closing() : exits.through(after -> outside.of(last, after));
    Step after = last == null ? next : outside.of(last, next);
    Statements statements = new Statements(code, inside);
    Step block = resources(attempt, statements.of(attempt.getTryBlock(), after));
    if (attempt.getTryBlock().isEmpty() && attempt.getResources().isEmpty()) {
      return block;
    }
    List<Step> parts = new ArrayList<>(List.of(block));
    for (CatchClause clause : attempt.getCatchClauses()) {
      Region head = new Region(code, Nodes.firstLine(clause), Nodes.lastLine(clause));
      Step caught =
          optional(at -> Code.isStore(code.body().at(at)), statements.of(clause.getBody(), after));
      parts.add(handler(type -> type != null && catches(clause, type), head, caught));
    }
    if (last != null) {
      parts.add(
          handler(Objects::isNull, new Region(code, attempt), outside.of(last, outside.thrown())));
    }
    return at -> Move.all(parts.stream().map(part -> new Claim(part, at)).toList());
  }

  /** Older compilers and ECJ keep what was thrown in a local that starts as null. */
  private Step resources(TryStmt attempt, Step next) {
    IntPredicate isNull = at -> code.is(at, Opcodes.ACONST_NULL);
    Step rest = next;
    for (int i = attempt.getResources().size() - 1; i >= 0; i--) {
      Expression resource = attempt.getResources().get(i);
      Step opened = new Region(code, attempt, resource).value(resource, optional(isNull, rest));
      rest = repeated(isNull, opened);
    }
    return rest;
  }

  /** Any handler of the code here that has this type, which is null for {@code finally}. */
  private Step handler(Predicate<@Nullable String> isWanted, Region lines, Step step) {
    Body body = code.body();
    return at ->
        Move.any(
            body.method().tryCatchBlocks.stream()
                .filter(range -> body.index(range.start) <= at && at < body.index(range.end))
                .filter(range -> isWanted.test(range.type))
                .map(range -> body.index(range.handler))
                // The store of the exception may still be on the line before.
                .filter(start -> lines.holds(start) || lines.holds(start + 1))
                .map(start -> new Claim(step, start))
                .toList());
  }

  private static boolean catches(CatchClause clause, String type) {
    return clause.getParameter().getType().findAll(ClassOrInterfaceType.class).stream()
        .anyMatch(each -> Instructions.isNamed(type, each.getNameAsString()));
  }
}
