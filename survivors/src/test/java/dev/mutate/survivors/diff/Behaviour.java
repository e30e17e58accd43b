package dev.mutate.survivors.diff;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Calls each method of a class that is not private, with seeded arguments. */
final class Behaviour extends ClassLoader {
  private static final int CALLS_A_METHOD = 24;
  private static final Map<Class<?>, List<?>> ARGUMENTS =
      Map.of(
          boolean.class, List.of(false, true),
          char.class, List.of('\0', 'a', 'b'),
          int.class, List.of(-1, 0, 1, 2, 3, 7),
          long.class, List.of(-1L, 0L, 2L, 1L << 40),
          double.class, List.of(Double.NaN, 0.0, 1.0, 2.5),
          Boolean.class, Arrays.asList(null, false, true),
          Integer.class, Arrays.asList(null, 0, 1, 1000),
          String.class, Arrays.asList(null, "", "a", "b"),
          Object.class, Arrays.asList(null, "", "a", 0, 1));

  private final Map<String, byte[]> classFiles;

  private Behaviour(Map<String, byte[]> classFiles) {
    super(Behaviour.class.getClassLoader());
    this.classFiles = classFiles;
  }

  /** For each call: what it logs, what it returns or throws, and the fields after it. */
  static List<String> of(String className, Map<String, byte[]> classFiles)
      throws ReflectiveOperationException {
    Class<?> type = new Behaviour(classFiles).loadClass(className);
    List<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> !method.isSynthetic() && !Modifier.isPrivate(method.getModifiers()))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    Random random = new Random(1);
    List<String> outcomes = new ArrayList<>();
    for (Method method : methods) {
      for (int i = 0; i < (method.getParameterCount() == 0 ? 1 : CALLS_A_METHOD); i++) {
        Object[] arguments =
            Stream.of(method.getParameterTypes()).map(each -> pick(each, random)).toArray();
        call(method, arguments);
        outcomes.add(method.getName() + Arrays.toString(arguments) + " " + Trace.take());
      }
    }
    return outcomes;
  }

  private static @Nullable Object pick(Class<?> type, Random random) {
    List<?> values = ARGUMENTS.getOrDefault(type, List.of());
    return values.get(random.nextInt(values.size()));
  }

  private static void call(Method method, Object[] arguments) throws ReflectiveOperationException {
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    method.setAccessible(true);
    try {
      Object instance = constructor.newInstance();
      Trace.log(method.invoke(instance, arguments));
      for (Field field : instance.getClass().getDeclaredFields()) {
        if (!field.isSynthetic()) {
          field.setAccessible(true);
          Trace.log(field.get(instance));
        }
      }
    } catch (InvocationTargetException thrown) {
      Trace.log(thrown.getTargetException().getClass().getSimpleName());
    } catch (ExceptionInInitializerError | NoClassDefFoundError uninitialized) {
      Trace.log("no class");
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] classFile = classFiles.get(name.replace('.', '/'));
    if (classFile == null) {
      throw new ClassNotFoundException(name);
    }
    byte[] bounded = countingJumps(classFile);
    return defineClass(name, bounded, 0, bounded.length);
  }

  private static byte[] countingJumps(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    String trace = Type.getInternalName(Trace.class);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof JumpInsnNode) {
          method.instructions.insertBefore(
              instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, trace, "jump", "()V"));
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
