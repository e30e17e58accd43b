package dev.mutate.equivalence.program;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls whose target is certain, and what follows from them for each method and field. */
public final class CallGraph {
  private final Classes classes;
  private final Initializers initializers;
  private final Graph<Routine, DefaultEdge> calls = new DefaultDirectedGraph<>(DefaultEdge.class);
  private final Set<Routine> writing = new HashSet<>();
  private final Set<Routine> handedOut = new HashSet<>();
  private final Set<Routine> resultIsUsed = new HashSet<>();
  private final Set<Field> read = new HashSet<>();
  private final Set<String> strings = new HashSet<>();

  CallGraph(Classes classes, Initializers initializers) {
    this.classes = classes;
    this.initializers = initializers;
    List<Routine> all =
        classes.all().stream()
            .flatMap(type -> type.methods.stream().map(method -> new Routine(type, method)))
            .toList();
    all.forEach(calls::addVertex);
    for (Routine routine : all) {
      boolean writes = routine.has(ACC_NATIVE | ACC_ABSTRACT | ACC_SYNCHRONIZED);
      for (AbstractInsnNode node : routine.method().instructions) {
        writes |= !noteAndIsReadOnly(routine, node);
      }
      if (writes) {
        writing.add(routine);
      }
    }
    if (!writing.isEmpty()) {
      new BreadthFirstIterator<>(new EdgeReversedGraph<>(calls), List.copyOf(writing))
          .forEachRemaining(writing::add);
    }
  }

  /** A call to one of the analysed methods is left to the graph. */
  private boolean noteAndIsReadOnly(Routine user, AbstractInsnNode node) {
    String owner = user.owner().name;
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call) {
      Routine callee = classes.routine(call);
      if (callee == null || !classes.isExact(call, callee)) {
        return ValueClasses.isReadOnly(call) || ValueClasses.isPlainConstructor(call);
      }
      calls.addEdge(user, callee);
      int next = call.getNext().getOpcode();
      if (next != POP && next != POP2) {
        resultIsUsed.add(callee);
      }
      return initializers.areSilent(owner, callee.owner().name);
    }
    if (node instanceof FieldInsnNode use) {
      Field field = classes.field(use);
      if (field == null || opcode == PUTFIELD || opcode == PUTSTATIC) {
        return false;
      }
      read.add(field);
      return !field.has(ACC_VOLATILE)
          && (opcode == GETFIELD || initializers.areSilent(owner, field.owner().name));
    }
    if (node instanceof InvokeDynamicInsnNode call) {
      Stream.of(call.bsmArgs).forEach(this::noteConstant);
      return ValueClasses.isConcatenationOfValues(call);
    }
    if (node instanceof LdcInsnNode constant) {
      noteConstant(constant.cst);
      return !(constant.cst instanceof ConstantDynamic);
    }
    return (opcode < IASTORE || opcode > SASTORE) && opcode != MONITORENTER;
  }

  private void noteConstant(Object constant) {
    if (constant instanceof Handle handle) {
      String owner = handle.getOwner();
      Stream.ofNullable(classes.routine(owner, handle.getName(), handle.getDesc()))
          .forEach(handedOut::add);
      Stream.ofNullable(
              classes.field(new FieldInsnNode(GETFIELD, owner, handle.getName(), handle.getDesc())))
          .forEach(read::add);
    } else if (constant instanceof String text) {
      strings.add(text);
    }
  }

  /** Whether it changes nothing that existed before the call. It may throw, or never end. */
  public boolean isReadOnly(Routine routine) {
    return !writing.contains(routine);
  }

  /** All callers of a private method; none if it may have others, as through a method reference. */
  public List<Routine> callers(Routine routine) {
    boolean isClosed =
        routine.has(ACC_PRIVATE)
            && !handedOut.contains(routine)
            && routine.method().visibleAnnotations == null
            && !strings.contains(routine.method().name);
    return isClosed ? Graphs.predecessorListOf(calls, routine) : List.of();
  }

  public boolean isResultIgnored(Routine routine) {
    return !resultIsUsed.contains(routine) && !callers(routine).isEmpty();
  }

  /**
   * Whether no code reads a private field. An annotation, its name in a string, or a class that may
   * be serializable is a sign that something else does.
   */
  public boolean isNeverRead(Field field) {
    ClassNode owner = field.owner();
    return field.has(ACC_PRIVATE)
        && !read.contains(field)
        && !strings.contains(field.declaration().name)
        && field.declaration().visibleAnnotations == null
        && owner.visibleAnnotations == null
        && owner.interfaces.isEmpty()
        && "java/lang/Object".equals(owner.superName);
  }
}
