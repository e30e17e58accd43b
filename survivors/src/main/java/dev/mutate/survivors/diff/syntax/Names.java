package dev.mutate.survivors.diff.syntax;

import static dev.mutate.survivors.diff.syntax.Nodes.bare;
import static dev.mutate.survivors.diff.syntax.Nodes.parent;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.AnnotationDeclaration;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.TypeParameter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a file declares. Scopes and other files are not looked at, so a name may be whatever any of
 * its declarations here is, and one without a declaration may be anything.
 */
public final class Names {
  private static final Pattern NUMBER = Pattern.compile("\\$\\d+");

  private final Map<String, List<Node>> types = new HashMap<>();
  private final Set<String> variables = new HashSet<>();
  private final Set<String> used = new HashSet<>();
  private final Set<String> typeVariables = new HashSet<>();
  private final Set<String> bounds = new HashSet<>();
  private final Map<String, Boolean> isGenericByMethod = new HashMap<>();
  private final Map<String, List<Expression>> valuesOfFinals = new HashMap<>();
  private final Map<String, Boolean> constantNames = new HashMap<>();
  private final IdentityHashMap<Expression, Boolean> constants = new IdentityHashMap<>();

  private record Visit(Node node, String className) {}

  Names(CompilationUnit unit) {
    String folder =
        unit.getPackageDeclaration()
            .map(declared -> declared.getNameAsString().replace('.', '/') + "/")
            .orElse("");
    Deque<Visit> open = new ArrayDeque<>();
    unit.getTypes().forEach(type -> open.add(new Visit(type, folder + type.getNameAsString())));
    unit.getTypes().forEach(type -> addType(folder + type.getNameAsString(), type));
    while (!open.isEmpty()) {
      Visit visit = open.removeLast();
      Node node = visit.node();
      declare(node);
      boolean isAnonymous = !(node instanceof TypeDeclaration) && !members(node).isEmpty();
      if (isAnonymous) {
        addType(visit.className() + "$", node);
      }
      for (Node child : node.getChildNodes()) {
        String name = visit.className();
        name += isAnonymous && child instanceof BodyDeclaration ? "$" : "";
        if (child instanceof TypeDeclaration<?> type) {
          name += "$" + type.getNameAsString();
          addType(name, type);
        }
        open.add(new Visit(child, name));
      }
    }
  }

  /** The members of a named or anonymous class; none for any other node. */
  public static List<BodyDeclaration<?>> members(Node type) {
    if (type instanceof TypeDeclaration<?> named) {
      return named.getMembers();
    }
    if (type instanceof ObjectCreationExpr creation) {
      return creation.getAnonymousClassBody().orElseGet(NodeList::new);
    }
    return type instanceof EnumConstantDeclaration constant ? constant.getClassBody() : List.of();
  }

  /** The declarations that a class may come from. Compilers differ in how they number classes. */
  public List<Node> types(String internalName) {
    return types.getOrDefault(unnumbered(internalName), List.of());
  }

  public boolean isVariable(String name) {
    return variables.contains(name);
  }

  /** Whether a new local of this name could hide or clash with another variable. */
  public boolean isTaken(String name) {
    return isVariable(name) || used.contains(name);
  }

  public boolean isTypeVariable(String name) {
    return typeVariables.contains(name);
  }

  /** Whether some type variable extends the class of this simple name. */
  public boolean isBound(String name) {
    return bounds.contains(name);
  }

  /** Whether the file has methods of this name, and none of them has type parameters. */
  public boolean isPlainMethod(String name) {
    return !isGenericByMethod.getOrDefault(name, true);
  }

  /** Whether this is a name such as {@code java.util.List} that does not start with a variable. */
  public boolean mayBeType(Expression expression) {
    if (expression instanceof FieldAccessExpr access) {
      return mayBeType(access.getScope());
    }
    return expression instanceof NameExpr name && !isVariable(name.getNameAsString());
  }

  /** The value of a literal, or of the file's only constant of this name. */
  public Optional<Object> value(Expression expression) {
    if (bare(expression) instanceof NameExpr name) {
      List<Expression> values = valuesOfFinals.getOrDefault(name.getNameAsString(), List.of());
      return values.size() == 1 ? LiteralValues.of(values.get(0)) : Optional.empty();
    }
    return LiteralValues.of(expression);
  }

  /** Whether a compiler may have put a value in place of this expression. */
  public boolean mayBeConstant(Expression expression) {
    Boolean known = constants.get(expression);
    if (known == null) {
      known = hasConstantParts(bare(expression));
      constants.put(expression, known);
    }
    return known;
  }

  public boolean mayBeConstant(String name) {
    if (!isVariable(name)) {
      return true;
    }
    // The first answer ends the search where declarations refer to each other.
    if (constantNames.putIfAbsent(name, false) == null) {
      List<Expression> values = valuesOfFinals.getOrDefault(name, List.of());
      constantNames.put(name, values.stream().anyMatch(this::mayBeConstant));
    }
    return constantNames.getOrDefault(name, false);
  }

  /** Whether its initializer, if that is constant, makes a variable a constant. */
  public static boolean canBeConstant(VariableDeclarator variable) {
    Node declaration = parent(variable);
    boolean isFinal =
        declaration instanceof FieldDeclaration field
            ? field.isFinal() || parent(field) instanceof AnnotationDeclaration
            : declaration instanceof VariableDeclarationExpr local && local.isFinal();
    return isFinal && holdsConstants(variable.getType());
  }

  public static boolean holdsConstants(com.github.javaparser.ast.type.Type type) {
    return type.isPrimitiveType()
        || (type instanceof ClassOrInterfaceType named
            && List.of("String", "var").contains(named.getNameAsString()));
  }

  private boolean hasConstantParts(Expression expression) {
    if (expression instanceof NameExpr name) {
      return mayBeConstant(name.getNameAsString());
    }
    if (expression instanceof FieldAccessExpr access) {
      return mayBeType(access.getScope());
    }
    if (expression instanceof BinaryExpr binary) {
      return mayBeConstant(binary.getRight()) && mayBeConstant(binary.getLeft());
    }
    if (expression instanceof UnaryExpr unary) {
      return !Nodes.isStep(unary) && mayBeConstant(unary.getExpression());
    }
    if (expression instanceof CastExpr cast) {
      return holdsConstants(cast.getType()) && mayBeConstant(cast.getExpression());
    }
    if (expression instanceof ConditionalExpr choice) {
      return Stream.of(choice.getCondition(), choice.getThenExpr(), choice.getElseExpr())
          .allMatch(this::mayBeConstant);
    }
    return expression.isLiteralExpr() && !expression.isNullLiteralExpr();
  }

  private void declare(Node node) {
    if (node instanceof VariableDeclarator variable) {
      variables.add(variable.getNameAsString());
      if (variable.getInitializer().isPresent() && canBeConstant(variable)) {
        valuesOfFinals
            .computeIfAbsent(variable.getNameAsString(), name -> new ArrayList<>())
            .add(variable.getInitializer().get());
      }
    } else if (node instanceof NameExpr name) {
      used.add(name.getNameAsString());
    } else if (node instanceof Parameter parameter) {
      variables.add(parameter.getNameAsString());
    } else if (node instanceof TypePatternExpr pattern) {
      variables.add(pattern.getNameAsString());
    } else if (node instanceof TypeParameter parameter) {
      typeVariables.add(parameter.getNameAsString());
      parameter.getTypeBound().forEach(bound -> bounds.add(bound.getNameAsString()));
    } else if (node instanceof MethodDeclaration method) {
      isGenericByMethod.merge(method.getNameAsString(), method.isGeneric(), Boolean::logicalOr);
    }
  }

  private void addType(String name, Node type) {
    types.computeIfAbsent(unnumbered(name), key -> new ArrayList<>()).add(type);
  }

  private static String unnumbered(String className) {
    return NUMBER.matcher(className).replaceAll("\\$");
  }
}
