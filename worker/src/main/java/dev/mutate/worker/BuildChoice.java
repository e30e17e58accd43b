package dev.mutate.worker;

import dev.mutate.protocol.RelationIds;
import dev.mutate.protocol.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Keeps the tests that the build chooses by name and by engine. Relations are always kept. */
final class BuildChoice implements PostDiscoveryFilter {
  private final List<Pattern> includes;
  private final List<Pattern> excludes;
  private final Request.Choice engines;

  BuildChoice(Request.Setup setup) {
    includes = setup.tests().includes().stream().map(Pattern::compile).toList();
    excludes = setup.tests().excludes().stream().map(Pattern::compile).toList();
    engines = setup.engines();
  }

  @Override
  public FilterResult apply(TestDescriptor test) {
    return FilterResult.includedIf(
        (hasEngine(test.getUniqueId().getEngineId().orElse("")) && hasName(test))
            || RelationIds.has(test.getUniqueId().toString()));
  }

  private boolean hasEngine(String id) {
    return (engines.includes().isEmpty() || engines.includes().contains(id))
        && !engines.excludes().contains(id);
  }

  private boolean hasName(TestDescriptor test) {
    if ((includes.isEmpty() && excludes.isEmpty())
        || !(test.getSource().orElse(null) instanceof MethodSource method)) {
      return true;
    }
    List<String> names = new ArrayList<>();
    String type = method.getClassName().replace('.', '/');
    for (int end = type.length(); end > 0; end = type.lastIndexOf('$', end - 1)) {
      names.add(type.substring(0, end) + ".class#" + method.getMethodName());
    }
    return (includes.isEmpty() || matches(includes, names)) && !matches(excludes, names);
  }

  private static boolean matches(List<Pattern> patterns, List<String> names) {
    return patterns.stream()
        .anyMatch(pattern -> names.stream().anyMatch(pattern.asMatchPredicate()));
  }
}
