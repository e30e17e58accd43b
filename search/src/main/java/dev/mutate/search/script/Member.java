package dev.mutate.search.script;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A method or a constructor, as one class loader has it. */
public record Member(String key, Executable code) {
  public static Member of(Executable code) {
    boolean isMethod = code instanceof Method;
    Class<?> result = isMethod ? ((Method) code).getReturnType() : void.class;
    return new Member(
        code.getDeclaringClass().getName()
            + "#"
            + (isMethod ? code.getName() : "<init>")
            + MethodType.methodType(result, code.getParameterTypes()).toMethodDescriptorString(),
        code);
  }

  public static String ownerOf(String key) {
    return key.substring(0, key.indexOf('#'));
  }

  public Class<?> owner() {
    return code.getDeclaringClass();
  }

  public boolean isConstructor() {
    return code instanceof Constructor;
  }

  public boolean hasReceiver() {
    return !isConstructor() && !Modifier.isStatic(code.getModifiers());
  }

  /** The index of its first argument among a step's operands. */
  public int firstArgument() {
    return hasReceiver() ? 1 : 0;
  }

  public Class<?> result() {
    return code instanceof Method method ? method.getReturnType() : owner();
  }

  public boolean isPublic() {
    return Modifier.isPublic(code.getModifiers());
  }

  /** Whether Java source in its package can call it. */
  public boolean isCallable() {
    int ofOwner = owner().getModifiers();
    boolean isInner = owner().isMemberClass() && !Modifier.isStatic(ofOwner);
    return !Modifier.isPrivate(code.getModifiers())
        && !code.isSynthetic()
        && (isConstructor()
            ? !Modifier.isAbstract(ofOwner) && !isInner && owner().getCanonicalName() != null
            : code.getName().matches("[\\p{L}_][\\p{L}\\d_]*"));
  }

  /** Calls it with a step's operands. */
  public @Nullable Object invoke(@Nullable Object[] operands) throws ReflectiveOperationException {
    if (code instanceof Constructor<?> constructor) {
      return constructor.newInstance(operands);
    }
    return hasReceiver()
        ? ((Method) code).invoke(operands[0], Arrays.copyOfRange(operands, 1, operands.length))
        : ((Method) code).invoke(null, operands);
  }
}
