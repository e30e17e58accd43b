package dev.mutate.worker;

import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a test class says that its tests run in an order, or on one instance. */
final class SharedState {
  private static final Set<String> ORDERING =
      Set.of(
          "org.junit.jupiter.api.TestMethodOrder",
          "org.junit.jupiter.api.TestClassOrder",
          "org.junit.jupiter.api.ClassTemplate",
          "org.junit.FixMethodOrder",
          "org.junit.runner.OrderWith");

  private static final ClassValue<Boolean> DECLARED =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return search(type, new HashSet<>());
        }
      };

  private SharedState() {}

  static boolean isDeclaredBy(Class<?> testClass) {
    return DECLARED.get(testClass);
  }

  /** By name, since the engines are the user's. They heed supertypes and composed annotations. */
  private static boolean search(@Nullable Class<?> type, Set<Class<?>> seen) {
    if (type == null || !seen.add(type)) {
      return false;
    }
    for (Annotation annotation : type.getDeclaredAnnotations()) {
      String name = annotation.annotationType().getName();
      boolean isPerClass =
          name.equals("org.junit.jupiter.api.TestInstance")
              && annotation.toString().contains("PER_CLASS");
      if (isPerClass || ORDERING.contains(name) || search(annotation.annotationType(), seen)) {
        return true;
      }
    }
    return search(type.getSuperclass(), seen)
        || Stream.of(type.getInterfaces()).anyMatch(each -> search(each, seen));
  }
}
