package dev.mutate.mutator.digest;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The static fields through which one test can leave something for the next. */
final class StaticState {
  private static final Pattern STATELESS =
      Pattern.compile(
          "java/lang/(String|Class|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Object)"
              + "|java/math/.*|java/time/(?!Clock).*|java/util/(Locale|UUID|regex/Pattern)"
              + "|java/nio/charset/Charset|java/nio/file/(Path|\\w+Option)|java/io/File|.*/(Log|Logger)");
  private static final Pattern TYPE_IN_SIGNATURE = Pattern.compile("L([^<;]+)");
  private static final Pattern MAKES_CONSTANT =
      Pattern.compile(
          "java/util/(Collections\\.(unmodifiable|empty|singleton).*|(List|Set|Map)\\.(of.*|copyOf))");

  private static final Pattern READS_SETTING =
      Pattern.compile(
          "java/lang/(System\\.getPropert.*|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)"
              + "|java/util/(Locale|TimeZone)\\.getDefault");

  /**
   * What a class's static initializer does.
   *
   * @param constants the fields that get a lambda, an empty array or a fixed collection of values
   * @param readsSetting whether what it stores may depend on the test that happens to run it
   */
  private record Initializer(Set<String> constants, boolean readsSetting) {}

  private final Hierarchy hierarchy;
  private final UnaryOperator<String> stableName;
  private final Map<String, Initializer> initializers = new HashMap<>();
  private final Map<String, Boolean> stateless = new HashMap<>();

  StaticState(Hierarchy hierarchy, UnaryOperator<String> stableName) {
    this.hierarchy = hierarchy;
    this.stableName = stableName;
  }

  /** The fields that a method uses, each with whether the method may change what it holds. */
  Map<String, Boolean> usedIn(String className, MethodNode method) {
    Map<String, Boolean> used = new HashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FieldInsnNode use
          && (use.getOpcode() == Opcodes.PUTSTATIC || use.getOpcode() == Opcodes.GETSTATIC)
          && (!use.name.startsWith("$") || (use.name.equals("$VALUES") && !isTable(use)))) {
        Optional<Hierarchy.Declared> own = hierarchy.resolve(use);
        boolean holdsState = own.map(this::holdsState).orElseGet(() -> looksMutable(use));
        boolean isFinal = own.map(each -> isFinal(each.field())).orElse(true);
        boolean isWrite = use.getOpcode() == Opcodes.PUTSTATIC;
        String owner = own.map(each -> each.owner().name).orElse(use.owner);
        boolean isSetUp = method.name.equals("<clinit>") && owner.equals(className);
        if ((own.isPresent() && initializer(owner).readsSetting())
            || (!isSetUp && (holdsState || !isFinal || (isWrite && own.isEmpty())))) {
          used.merge(
              stableName.apply(owner) + "." + use.name,
              isWrite || (holdsState && (!isTable(use) || writesArrays(method))),
              Boolean::logicalOr);
        }
      }
    }
    return Map.copyOf(used);
  }

  private boolean holdsState(Hierarchy.Declared declared) {
    FieldNode field = declared.field();
    return !isStateless(Type.getType(field.desc))
        && !(isFinal(field) && initializer(declared.owner().name).constants().contains(field.name));
  }

  /** Of a library's field, only the name is known. */
  private static boolean looksMutable(FieldInsnNode use) {
    return Type.getType(use.desc).getSort() >= Type.ARRAY
        && !use.owner.startsWith("java/")
        && (use.name.contains("INSTANCE") || !use.name.equals(use.name.toUpperCase(Locale.ROOT)));
  }

  private boolean isStateless(Type type) {
    if (type.getSort() != Type.OBJECT) {
      return type.getSort() != Type.ARRAY;
    }
    String name = type.getInternalName();
    if (!stateless.containsKey(name)) {
      // A class that holds one of its own kind is judged by its other fields.
      stateless.put(name, true);
      stateless.put(name, STATELESS.matcher(name).matches() || hasOnlyFixedFields(name));
    }
    return stateless.getOrDefault(name, false);
  }

  private boolean hasOnlyFixedFields(String name) {
    return hierarchy.isOwn(name)
        && hierarchy.type(name).filter(StaticState::isWholeType).isPresent()
        && hierarchy.lineage(name).stream()
            .filter(each -> !each.equals("java/lang/Enum"))
            .flatMap(each -> hierarchy.type(each).stream())
            .flatMap(type -> type.fields.stream())
            .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
            .allMatch(
                field -> isFinal(field) && isStateless(Type.getType(field.desc.replace("[", ""))));
  }

  /** An abstract type says nothing of its instances' fields. */
  private static boolean isWholeType(ClassNode type) {
    return (type.access & Opcodes.ACC_ABSTRACT) == 0 || (type.access & Opcodes.ACC_ENUM) != 0;
  }

  private static boolean isFinal(FieldNode field) {
    return (field.access & Opcodes.ACC_FINAL) != 0;
  }

  private Initializer initializer(String className) {
    return initializers.computeIfAbsent(className, this::readInitializer);
  }

  private Initializer readInitializer(String className) {
    ClassNode type = hierarchy.withCode(className);
    List<AbstractInsnNode> code =
        type.methods.stream()
            .filter(method -> method.name.equals("<clinit>"))
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .toList();
    Set<String> holdingValues =
        type.fields.stream()
            .filter(this::holdsOnlyValues)
            .map(field -> field.name)
            .collect(Collectors.toSet());
    return new Initializer(
        code.stream()
            .filter(node -> node.getOpcode() == Opcodes.PUTSTATIC)
            .map(FieldInsnNode.class::cast)
            .filter(write -> makesConstant(write.getPrevious(), holdingValues.contains(write.name)))
            .map(write -> write.name)
            .collect(Collectors.toSet()),
        code.stream()
            .anyMatch(
                node ->
                    node instanceof MethodInsnNode call
                        && READS_SETTING.matcher(call.owner + "." + call.name).matches()));
  }

  /** A fixed collection may hold things that change, such as lists. Its type arguments tell. */
  private boolean holdsOnlyValues(FieldNode field) {
    return field.signature != null
        && TYPE_IN_SIGNATURE
            .matcher(field.signature)
            .results()
            .skip(1)
            .allMatch(type -> isStateless(Type.getObjectType(type.group(1))));
  }

  private static boolean makesConstant(AbstractInsnNode node, boolean holdsOnlyValues) {
    if (node instanceof InvokeDynamicInsnNode lambda) {
      return lambda.desc.startsWith("()");
    }
    if (node instanceof MethodInsnNode call) {
      return holdsOnlyValues && MAKES_CONSTANT.matcher(call.owner + "." + call.name).matches();
    }
    return (node.getOpcode() == Opcodes.ANEWARRAY || node.getOpcode() == Opcodes.NEWARRAY)
        && node.getPrevious().getOpcode() == Opcodes.ICONST_0;
  }

  private boolean isTable(FieldInsnNode use) {
    return use.desc.startsWith("[") && isStateless(Type.getType(use.desc).getElementType());
  }

  private static boolean writesArrays(MethodNode method) {
    return Stream.of(method.instructions.toArray())
        .anyMatch(
            node ->
                (node.getOpcode() >= Opcodes.IASTORE && node.getOpcode() <= Opcodes.SASTORE)
                    || (node instanceof MethodInsnNode call
                        && Set.of("fill", "arraycopy", "sort").contains(call.name)));
  }
}
