package dev.mutate.survivors.diff.match;

import static dev.mutate.survivors.diff.syntax.Nodes.same;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.mutate.mutator.code.Body;
import dev.mutate.survivors.diff.syntax.Names;
import dev.mutate.survivors.diff.syntax.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Aligns the methods of one class with their declarations, each at most once. */
public final class Aligner {
  /** An instruction that makes a lambda. */
  private record Maker(MethodNode host, AbstractInsnNode instruction) {}

  private final Names names;
  private final ClassNode owner;
  private final Map<MethodNode, Body> bodies = new HashMap<>();
  private final Map<MethodNode, Optional<Alignment>> alignments = new HashMap<>();
  private final Map<String, List<Maker>> makers = new HashMap<>();
  private final IdentityHashMap<Node, Map<String, List<Node>>> declarations =
      new IdentityHashMap<>();

  /**
   * Reads nothing until asked.
   *
   * @param known at least one of the class's methods, which then need not be read again
   */
  public Aligner(Names names, List<Body> known) {
    this.names = names;
    owner = known.get(0).owner();
    known.forEach(body -> bodies.put(body.method(), body));
    for (MethodNode host : owner.methods) {
      for (AbstractInsnNode instruction : host.instructions) {
        if (!lambda(instruction).isEmpty() && !host.name.equals("$deserializeLambda$")) {
          makers
              .computeIfAbsent(lambda(instruction), key -> new ArrayList<>())
              .add(new Maker(host, instruction));
        }
      }
    }
  }

  /** Empty unless exactly one declaration can have given the method. */
  public Optional<Alignment> of(MethodNode method) {
    // The first answer ends the search, should a lambda make itself.
    Optional<Alignment> known = alignments.putIfAbsent(method, Optional.empty());
    if (known != null) {
      return known;
    }
    Body body = bodies.computeIfAbsent(method, key -> new Body(owner, method));
    List<Node> types = names.types(owner.name).stream().filter(type -> spans(type, body)).toList();
    List<Alignment> fitting = new ArrayList<>();
    if (types.size() == 1) {
      for (Node declaration : candidates(types.get(0), body)) {
        Bytecode code = new Bytecode(body, names, parameterNames(declaration, method));
        Walk.anchors(code, new Members(code, types.get(0)).of(declaration))
            .ifPresent(anchors -> fitting.add(new Alignment(body, declaration, anchors)));
      }
    }
    Optional<Alignment> found =
        fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    alignments.put(method, found);
    return found;
  }

  private List<Node> candidates(Node type, Body body) {
    MethodNode method = body.method();
    if ((method.access & Opcodes.ACC_SYNTHETIC) != 0) {
      return lambdaBehind(method).stream().toList();
    }
    List<Node> named =
        declarations.computeIfAbsent(type, Aligner::byName).getOrDefault(method.name, List.of());
    if (named.isEmpty() && method.name.startsWith("<")) {
      return List.of(type);
    }
    return named.stream().filter(each -> spans(each, body) && takes(each, method)).toList();
  }

  private static Map<String, List<Node>> byName(Node type) {
    Map<String, List<Node>> byName = new HashMap<>();
    for (BodyDeclaration<?> member : Names.members(type)) {
      if (member.isCallableDeclaration() || member.isCompactConstructorDeclaration()) {
        String name =
            member instanceof MethodDeclaration method ? method.getNameAsString() : "<init>";
        byName.computeIfAbsent(name, key -> new ArrayList<>()).add(member);
      }
    }
    return byName;
  }

  /** The lambda in the source, if this method is the only code that was made of it. */
  private Optional<Node> lambdaBehind(MethodNode method) {
    String key = method.name + method.desc;
    Node found = null;
    for (Maker maker : makers.getOrDefault(key, List.of())) {
      Alignment host = of(maker.host()).orElse(null);
      if (host == null) {
        return Optional.empty();
      }
      Body body = host.body();
      int at = 0;
      while (!body.at(at).equals(maker.instruction())) {
        at++;
      }
      Node lambda = host.anchor(at).map(Anchor::node).orElse(null);
      if (lambda == null
          || (found != null && !same(found, lambda))
          || !host.copies(lambda, Anchor.Role.LAMBDA).stream()
              .allMatch(copy -> lambda(body.at(copy)).equals(key))) {
        return Optional.empty();
      }
      found = lambda;
    }
    return Optional.ofNullable(found);
  }

  /** The name and descriptor of the method that an instruction makes a lambda of, else nothing. */
  private String lambda(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode call
            && call.bsmArgs.length > 1
            && call.bsmArgs[1] instanceof Handle code
            && code.getOwner().equals(owner.name)
        ? code.getName() + code.getDesc()
        : "";
  }

  private static boolean spans(Node declaration, Body body) {
    // ECJ starts a static initializer that serves assertions or switches on any line.
    int line = body.method().name.equals("<clinit>") ? 0 : body.line(0);
    return line == 0
        || (Nodes.firstLine(declaration) <= line && line <= Nodes.lastLine(declaration));
  }

  /** A constructor may take more than it declares. */
  private boolean takes(Node declaration, MethodNode method) {
    if (!(declaration instanceof CallableDeclaration<?> callable)) {
      return true;
    }
    Type[] types = Type.getArgumentTypes(method.desc);
    List<Parameter> parameters = callable.getParameters();
    return types.length == parameters.size()
        ? IntStream.range(0, types.length).allMatch(i -> hasType(parameters.get(i), types[i]))
        : types.length > parameters.size() && callable.isConstructorDeclaration();
  }

  private boolean hasType(Parameter parameter, Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (parameter.getType().getElementType() instanceof ClassOrInterfaceType named) {
      return names.isTypeVariable(named.getNameAsString())
          || Instructions.isNamed(element.getInternalName(), named.getNameAsString());
    }
    return parameter.getType().getElementType().asString().equals(element.getClassName());
  }

  /** A lambda's own parameters come after what it captures. */
  private static Map<Integer, String> parameterNames(Node declaration, MethodNode method) {
    Map<Integer, String> bySlot = new HashMap<>();
    if (declaration instanceof NodeWithParameters<?> callable
        && !(declaration instanceof RecordDeclaration)) {
      Type[] types = Type.getArgumentTypes(method.desc);
      int added = types.length - callable.getParameters().size();
      int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
      for (int i = 0; i < types.length; slot += types[i++].getSize()) {
        if (added == 0 || (added > 0 && i >= added && declaration instanceof LambdaExpr)) {
          bySlot.put(slot, callable.getParameter(i - added).getNameAsString());
        }
      }
    }
    return bySlot;
  }
}
