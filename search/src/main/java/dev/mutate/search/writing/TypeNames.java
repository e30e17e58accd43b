package dev.mutate.search.writing;

import dev.mutate.protocol.Code;
import dev.mutate.search.script.Classes;
import dev.mutate.search.script.StaticType;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names types from one package, and notes what the compiler would warn of. */
final class TypeNames {
  private final String home;
  private final Set<String> warnings = new TreeSet<>();

  TypeNames(String home) {
    this.home = home;
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }

  Code of(Class<?> type) {
    if (!Classes.isVisible(type, home)) {
      throw new Unwritable(type);
    }
    noteUse(type);
    if (type.isArray()) {
      return Code.of(of(type.getComponentType()), "[]");
    }
    if (type.isMemberClass()) {
      return Code.of(of(type.getDeclaringClass()), "." + type.getSimpleName());
    }
    return type.isPrimitive() ? new Code.Text(type.getName()) : new Code.TypeName(type.getName());
  }

  Code of(StaticType type) {
    if (type.raw() == Object.class && type.wildcard().equals("? extends ")) {
      return new Code.Text("?");
    }
    if (type.isRaw()) {
      warnings.addAll(List.of("rawtypes", "unchecked"));
    }
    List<Object> parts = new ArrayList<>(List.of(type.wildcard(), of(type.raw())));
    for (int at = 0; at < type.arguments().size(); at++) {
      parts.addAll(List.of(at == 0 ? "<" : ", ", of(type.arguments().get(at))));
    }
    parts.add(type.arguments().isEmpty() ? "" : ">");
    return Code.of(parts.toArray());
  }

  Code cast(StaticType type, Code value) {
    if (!type.arguments().isEmpty()) {
      warnings.add("unchecked");
    }
    return Code.of("(", of(type), ") ", value);
  }

  /** Refuses what the package cannot see. */
  <T extends java.lang.reflect.Member & AnnotatedElement> void use(T member) {
    if (!Classes.isVisible(member.getModifiers(), member.getDeclaringClass(), home)) {
      throw new Unwritable(member);
    }
    noteUse(member);
    noteUse(member.getDeclaringClass());
  }

  private void noteUse(AnnotatedElement element) {
    Deprecated mark = element.getAnnotation(Deprecated.class);
    if (mark != null) {
      warnings.add(mark.forRemoval() ? "removal" : "deprecation");
    }
  }
}
