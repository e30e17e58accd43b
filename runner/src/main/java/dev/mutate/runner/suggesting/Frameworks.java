package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.protocol.Brief;
import dev.mutate.runner.setup.CompiledClasses;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Says which framework a module's tests are written in. */
final class Frameworks {
  private static final Map<Brief.Framework, String> ANNOTATIONS =
      new TreeMap<>(
          Map.of(
              Brief.Framework.JUPITER, "org.junit.jupiter.api.Test",
              Brief.Framework.JUNIT_4, "org.junit.Test",
              Brief.Framework.TESTNG, "org.testng.annotations.Test"));

  private Frameworks() {}

  /** Of those on the class path, the one that most test classes use. */
  static Optional<Brief.Framework> of(CompiledClasses tests, ClassLoader classPath) {
    List<String> texts =
        tests.names().stream()
            .map(name -> new String(tests.get(name), StandardCharsets.ISO_8859_1))
            .toList();
    return ANNOTATIONS.keySet().stream()
        .filter(each -> classPath.getResource(path(each) + ".class") != null)
        .min(
            Comparator.comparingLong(
                each ->
                    -texts.stream().filter(text -> text.contains("L" + path(each) + ";")).count()))
        .map(
            each ->
                each == Brief.Framework.JUNIT_4
                        && classPath.getResource("org/junit/function/ThrowingRunnable.class")
                            == null
                    ? Brief.Framework.JUNIT_4_12
                    : each);
  }

  private static String path(Brief.Framework framework) {
    return annotation(framework).replace('.', '/');
  }

  /** The one that marks a test. */
  static String annotation(Brief.Framework framework) {
    return requireNonNull(
        ANNOTATIONS.get(
            framework == Brief.Framework.JUNIT_4_12 ? Brief.Framework.JUNIT_4 : framework));
  }
}
