package dev.mutate.worker;

import dev.mutate.protocol.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Divides a test plan into the smallest parts that may run by themselves. */
final class Units {
  private static final String JUPITER = "junit-jupiter";
  private static final String VINTAGE = "junit-vintage";

  private final TestPlan plan;
  private final boolean allJupiterClassesShareState;
  private final List<Event.PlannedUnit> planned = new ArrayList<>();
  private final Set<TestIdentifier> unitsAndContainers = new HashSet<>();
  private final Set<TestIdentifier> ordered = new HashSet<>();
  private final Set<TestIdentifier> outermost = new HashSet<>();

  Units(TestPlan plan, ConfigurationParameters configuration) {
    this.plan = plan;
    allJupiterClassesShareState =
        configuration.get("junit.jupiter.testmethod.order.default").isPresent()
            || configuration
                .get("junit.jupiter.testinstance.lifecycle.default")
                .filter(value -> value.strip().equalsIgnoreCase("per_class"))
                .isPresent();
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier top : plan.getChildren(engine)) {
        outermost.add(top);
        divide(top, top);
      }
    }
  }

  List<Event.PlannedUnit> planned() {
    return planned;
  }

  /** Whether this is a unit or a class around units, and not a part of a unit or an engine. */
  boolean isMeasured(TestIdentifier node) {
    return unitsAndContainers.contains(node);
  }

  boolean isOutermost(TestIdentifier node) {
    return outermost.contains(node);
  }

  /** Whether this is a class whose tests may rely on each other. */
  boolean isOrdered(TestIdentifier node) {
    return ordered.contains(node);
  }

  /** Such as {@code com.acme.SlotsTest#merges}. */
  static String name(TestIdentifier node) {
    TestSource source = node.getSource().orElse(null);
    if (source instanceof MethodSource method) {
      return method.getClassName() + "#" + method.getMethodName();
    }
    return source instanceof ClassSource type ? type.getClassName() : node.getDisplayName();
  }

  private void divide(TestIdentifier node, TestIdentifier top) {
    unitsAndContainers.add(node);
    if (sharesState(node)) {
      ordered.add(node);
    }
    if (isDivisible(node)) {
      plan.getChildren(node).forEach(child -> divide(child, top));
    } else {
      planned.add(
          new Event.PlannedUnit(
              node.getUniqueId(), name(node), top.getUniqueId(), name(top), classes(node)));
    }
  }

  private List<String> classes(TestIdentifier unit) {
    return plan.getDescendants(unit).stream()
        .flatMap(node -> node.getSource().stream())
        .filter(MethodSource.class::isInstance)
        .map(source -> ((MethodSource) source).getClassName())
        .distinct()
        .sorted()
        .toList();
  }

  private boolean sharesState(TestIdentifier node) {
    // The class that another engine names may be one that cannot be loaded.
    String engine = engine(node);
    return node.getSource().orElse(null) instanceof ClassSource source
        && (engine.equals(JUPITER) || engine.equals(VINTAGE))
        && ((allJupiterClassesShareState && engine.equals(JUPITER))
            || SharedState.isDeclaredBy(source.getJavaClass()));
  }

  private static String engine(TestIdentifier node) {
    return node.getUniqueIdObject().getEngineId().orElse("");
  }

  private boolean isDivisible(TestIdentifier node) {
    Set<TestIdentifier> children = plan.getChildren(node);
    if (children.isEmpty() || !(node.getSource().orElse(null) instanceof ClassSource)) {
      return false;
    }
    return switch (engine(node)) {
      case JUPITER -> !isOrdered(node);
      // The rows of JUnit 4's runners share their arguments, and a mutant can change their ids.
      case VINTAGE -> children.stream().allMatch(Units::isPlainMethod) && !isOrdered(node);
      case "jqwik", "mutate-relations" -> true;
      // TestNG runs a class on one instance; of other engines we know nothing.
      default -> false;
    };
  }

  private static boolean isPlainMethod(TestIdentifier node) {
    return node.isTest()
        && node.getSource().orElse(null) instanceof MethodSource method
        && method.getMethodName().equals(node.getDisplayName());
  }
}
