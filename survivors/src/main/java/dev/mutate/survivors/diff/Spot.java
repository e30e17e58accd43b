package dev.mutate.survivors.diff;

import static dev.mutate.survivors.diff.syntax.Nodes.parent;
import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.operators.Change;
import dev.mutate.survivors.diff.match.Aligner;
import dev.mutate.survivors.diff.match.Alignment;
import dev.mutate.survivors.diff.match.Anchor;
import dev.mutate.survivors.diff.syntax.JavaFile;
import dev.mutate.survivors.diff.syntax.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;

/** Where a mutant is, in the bytecode and in the source. */
record Spot(JavaFile file, Mutant mutant, Change change, Alignment alignment, Anchor anchor) {
  /** Empty unless the mutant changes all that was compiled from one node, and nothing else. */
  static Optional<Spot> of(JavaFile file, Aligner aligner, Fault fault) {
    List<Spot> copies = new ArrayList<>();
    for (Fault.Site site : fault.sites()) {
      Alignment alignment = aligner.of(site.body().method()).orElse(null);
      if (alignment == null) {
        return Optional.empty();
      }
      Optional<Anchor> anchor =
          fault.mutant().operator() == Operator.EMPTY_BODY
              ? Optional.of(new Anchor(Anchor.Role.BODY, alignment.declaration()))
              : alignment.anchor(site.change().at());
      anchor.ifPresent(
          each -> copies.add(new Spot(file, fault.mutant(), site.change(), alignment, each)));
    }
    return copies.stream()
        .findFirst()
        .filter(first -> copies.size() == fault.sites().size())
        .filter(first -> copies.stream().allMatch(copy -> same(copy.node(), first.node())))
        .filter(first -> first.role(Anchor.Role.BODY) || first.countCopies() == copies.size());
  }

  /** A {@code finally} block is compiled for each way out, an initializer for each constructor. */
  private long countCopies() {
    long inMethod =
        alignment.copies(node(), anchor.role()).stream().filter(at -> !hasTheResult(at)).count();
    Node declaration = alignment.declaration();
    if (!(declaration instanceof ConstructorDeclaration) || declaration.isAncestorOf(node())) {
      return inMethod;
    }
    return inMethod
        * Names.members(parent(declaration)).stream()
            .filter(member -> member instanceof ConstructorDeclaration each && callsSuper(each))
            .count();
  }

  /** ECJ returns once for each answer of a condition, and only the other one has a mutant. */
  private boolean hasTheResult(int at) {
    int constant = List.of("false", "true").indexOf(change.variant());
    return role(Anchor.Role.RETURN)
        && constant >= 0
        && body().opcode(at - 1) == Opcodes.ICONST_0 + constant
        && !body().isJoin(at);
  }

  private static boolean callsSuper(ConstructorDeclaration constructor) {
    return constructor.getBody().getStatements().stream()
        .noneMatch(each -> each instanceof ExplicitConstructorInvocationStmt call && call.isThis());
  }

  Body body() {
    return alignment.body();
  }

  int at() {
    return change.at();
  }

  Node node() {
    return anchor.node();
  }

  boolean role(Anchor.Role role) {
    return anchor.role() == role;
  }

  /** What the description gives as the new sign or value. */
  String becomes() {
    String description = change.description();
    return description.substring(description.lastIndexOf(" became ") + " became ".length());
  }

  Patch patch() {
    return new Patch(file);
  }

  /** The excerpt of an edit that changes this code. */
  Optional<Excerpt> excerpt(Patch patch, Node code) {
    List<Expression> operands = List.of();
    if (code instanceof BinaryExpr binary) {
      operands = List.of(binary.getLeft(), binary.getRight());
    } else if (code instanceof AssignExpr update && role(Anchor.Role.OPERATION)) {
      operands = List.of(update.getTarget(), update.getValue());
    }
    return Optional.of(
        new Excerpt(patch.toEdit(), file.plain(code), operands.stream().map(file::plain).toList()));
  }
}
