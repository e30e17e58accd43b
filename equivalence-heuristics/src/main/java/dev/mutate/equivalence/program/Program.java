package dev.mutate.equivalence.program;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;

import dev.mutate.model.SoftCache;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import dev.mutate.mutator.code.Code;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** All that is known of the classes as a whole. Any thread may use it. */
public final class Program {
  private static final int MOST_INSTRUCTIONS_TO_ENTER = 40;
  private static final int MOST_BRANCHES_TO_ENTER = 3;
  private static final int MOST_INSTRUCTIONS_OF_PLAIN = 300;

  private final Classes classes;
  private final Initializers initializers;
  private final CallGraph calls;
  private final SoftCache<Routine, Body> bodies = new SoftCache<>();
  private final Map<Routine, Boolean> small = new ConcurrentHashMap<>();
  private final Function<String, byte[]> classFiles;

  /**
   * Reads the classes.
   *
   * @param classFiles by internal name
   */
  public Program(Set<String> names, Function<String, byte[]> classFiles) {
    this.classFiles = classFiles;
    classes = new Classes(names.stream().map(classFiles).map(Program::outline).toList());
    initializers = new Initializers(classes);
    calls = new CallGraph(classes, initializers);
  }

  private static ClassNode outline(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }

  public Classes classes() {
    return classes;
  }

  public Initializers initializers() {
    return initializers;
  }

  public CallGraph calls() {
    return calls;
  }

  public Routine routine(Body body) {
    return requireNonNull(
        classes.routine(body.owner().name, body.method().name, body.method().desc));
  }

  /** It comes from a copy of the class, since making a body changes the method. */
  public Body body(Routine routine) {
    return bodies.get(routine).orElseGet(() -> readBodies(routine));
  }

  /** Those of its whole class, since the others are soon wanted too. */
  private Body readBodies(Routine wanted) {
    ClassNode type = ClassFiles.read(classFiles.apply(wanted.owner().name));
    Map<Routine, Body> read = new HashMap<>();
    for (int i = 0; i < type.methods.size(); i++) {
      if (type.methods.get(i).instructions.size() > 0) {
        Routine each = new Routine(wanted.owner(), wanted.owner().methods.get(i));
        read.put(each, bodies.keep(each, new Body(type, type.methods.get(i))));
      }
    }
    return requireNonNull(read.get(wanted));
  }

  /** Whether a method has code, and no handler or lock that a run through it would have to mind. */
  public static boolean isPlain(Routine routine) {
    return !routine.has(ACC_NATIVE | ACC_ABSTRACT | ACC_SYNCHRONIZED)
        && routine.method().tryCatchBlocks.isEmpty()
        && routine.method().instructions.size() <= MOST_INSTRUCTIONS_OF_PLAIN;
  }

  /** Whether every path through a plain method can be followed. */
  public boolean isSmall(Routine routine) {
    return small.computeIfAbsent(routine, Program::measure);
  }

  private static boolean measure(Routine routine) {
    MethodNode method = routine.method();
    if (method.instructions.size() > MOST_INSTRUCTIONS_TO_ENTER) {
      return false;
    }
    Set<AbstractInsnNode> passed = new HashSet<>();
    int branches = 0;
    for (AbstractInsnNode node : method.instructions) {
      passed.add(node);
      List<LabelNode> targets = Code.targets(node);
      if (targets.stream().anyMatch(passed::contains)) {
        return false;
      }
      branches += node.getOpcode() == GOTO ? 0 : targets.size();
    }
    return branches <= MOST_BRANCHES_TO_ENTER;
  }

  /** Whether the method only hands out a field of its receiver. */
  public static boolean isGetter(Routine routine) {
    InsnList code = routine.method().instructions;
    return code.size() == 3
        && code.get(0) instanceof VarInsnNode receiver
        && receiver.var == 0
        && code.get(1).getOpcode() == GETFIELD;
  }
}
