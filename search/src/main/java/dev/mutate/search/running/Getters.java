package dev.mutate.search.running;

import dev.mutate.search.script.Classes;
import dev.mutate.search.script.Member;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The methods by which a test can ask an object for its state. */
final class Getters {
  private static final Pattern NAME =
      Pattern.compile("(get|is|has|to|as)([A-Z].*)?|size|length|count|name|value|build");

  /** What the JDK's classes are asked, and the project's that extend them. */
  private static final Map<Class<?>, String> OF_THE_JDK =
      Map.of(
          CharSequence.class, "java.lang.Object#toString()Ljava/lang/String;",
          StringWriter.class, "java.lang.Object#toString()Ljava/lang/String;",
          ByteArrayOutputStream.class, "java.io.ByteArrayOutputStream#toByteArray()[B",
          Collection.class, "java.util.Collection#size()I",
          Map.class, "java.util.Map#size()I",
          Optional.class, "java.util.Optional#isPresent()Z",
          Iterator.class, "java.util.Iterator#hasNext()Z",
          Throwable.class, "java.lang.Throwable#getMessage()Ljava/lang/String;");

  private final Classes classes;
  private final Map<Class<?>, List<String>> byClass = new HashMap<>();

  Getters(Classes classes) {
    this.classes = classes;
  }

  List<String> of(Class<?> type) {
    return byClass.computeIfAbsent(type, this::find);
  }

  private List<String> find(Class<?> type) {
    Stream<String> known =
        OF_THE_JDK.entrySet().stream()
            .filter(each -> each.getKey().isAssignableFrom(type))
            .map(Map.Entry::getValue);
    try {
      Stream<String> own =
          Stream.of(type.getMethods())
              .filter(
                  each -> classes.owns(each.getDeclaringClass()) && each.getParameterCount() == 0)
              .filter(each -> each.getReturnType() != void.class)
              .filter(each -> NAME.matcher(each.getName()).matches() || isComponent(each))
              .map(Member::of)
              .filter(each -> each.hasReceiver() && each.isCallable())
              .map(Member::key);
      return Stream.concat(known, own).sorted().toList();
    } catch (LinkageError missingLibrary) {
      return List.of();
    }
  }

  private static boolean isComponent(Method method) {
    return method.getDeclaringClass().isRecord()
        && Stream.of(method.getDeclaringClass().getRecordComponents())
            .anyMatch(each -> each.getAccessor().equals(method));
  }
}
