package dev.mutate.search.script;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a script names in one class loader, and runs none of the project's code for that. */
public final class Classes {
  private final ClassLoader loader;
  private final Map<String, Class<?>> types = new HashMap<>();
  private final Map<String, Member> members = new HashMap<>();
  private final Map<List<Object>, Member> declarations = new HashMap<>();

  public Classes(ClassLoader loader) {
    this.loader = loader;
    Stream.of(Kind.values())
        .forEach(kind -> types.put(kind.primitive().getName(), kind.primitive()));
  }

  public ClassLoader loader() {
    return loader;
  }

  /** Whether a class is the project's. */
  public boolean owns(Class<?> type) {
    return type.getClassLoader() == loader;
  }

  /**
   * By its {@link Class#getName name}.
   *
   * @throws LinkageError if it is missing, as do the other methods
   */
  public Class<?> type(String name) {
    return types.computeIfAbsent(name, this::load);
  }

  private Class<?> load(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException missing) {
      throw new LinkageError(name, missing);
    }
  }

  public Member member(String key) {
    return members.computeIfAbsent(key, this::find);
  }

  private Member find(String key) {
    Class<?> owner = type(Member.ownerOf(key));
    String name = key.substring(key.indexOf('#') + 1, key.indexOf('('));
    boolean isConstructor = name.equals("<init>");
    for (Executable each :
        isConstructor ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
      if ((isConstructor || each.getName().equals(name)) && Member.of(each).key().equals(key)) {
        each.trySetAccessible();
        return Member.of(each);
      }
    }
    throw new LinkageError(key);
  }

  /** The declaration of a method that a type has, if it has one. */
  Member seenFrom(Class<?> type, Member member) {
    return declarations.computeIfAbsent(
        List.of(type, member.key()),
        key ->
            Stream.of(type.getMethods())
                .filter(each -> each.getName().equals(member.code().getName()) && !each.isBridge())
                .filter(
                    each ->
                        Arrays.equals(each.getParameterTypes(), member.code().getParameterTypes()))
                .reduce(
                    (one, other) ->
                        one.getReturnType().isAssignableFrom(other.getReturnType()) ? other : one)
                .map(Member::of)
                .orElse(member));
  }

  public Field field(String owner, String name) {
    try {
      Field field = type(owner).getDeclaredField(name);
      field.trySetAccessible();
      return field;
    } catch (NoSuchFieldException missing) {
      throw new LinkageError(name, missing);
    }
  }

  /** The one abstract method of an interface that a lambda can stand for. */
  public static Optional<Method> functionOf(Class<?> type) {
    List<Method> open =
        Stream.of(type.getMethods())
            .filter(
                each ->
                    Modifier.isAbstract(each.getModifiers()) && !each.getName().equals("equals"))
            .toList();
    return type.isInterface()
            && !type.isSealed()
            && open.size() == 1
            && open.get(0).getTypeParameters().length == 0
        ? Optional.of(open.get(0))
        : Optional.empty();
  }

  /** Whether source in a package can name a class. */
  public static boolean isVisible(Class<?> type, String from) {
    if (type.isArray()) {
      return isVisible(type.getComponentType(), from);
    }
    int modifiers = type.getModifiers();
    return type.getCanonicalName() != null
        && (type.isPrimitive() || type.getModule().isExported(type.getPackageName()))
        && isVisible(modifiers, type, from)
        && (!type.isMemberClass() || isVisible(type.getDeclaringClass(), from));
  }

  /** Likewise for something with these modifiers in a class. */
  public static boolean isVisible(int modifiers, Class<?> owner, String from) {
    return Modifier.isPublic(modifiers)
        || (!Modifier.isPrivate(modifiers) && owner.getPackageName().equals(from));
  }
}
