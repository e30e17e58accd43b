package dev.mutate.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Takes some tests out of what was discovered, and notes the order in which it saw them all. */
final class Omissions implements PostDiscoveryFilter {
  private final Set<UniqueId> leftOut;
  private final List<UniqueId> seen = new ArrayList<>();

  Omissions(List<String> ids) {
    leftOut = ids.stream().map(UniqueId::parse).collect(Collectors.toSet());
  }

  @Override
  public FilterResult apply(TestDescriptor test) {
    seen.add(test.getUniqueId());
    Optional<TestDescriptor> node = Optional.of(test);
    while (node.isPresent() && !leftOut.contains(node.get().getUniqueId())) {
      node = node.get().getParent();
    }
    return FilterResult.includedIf(node.isEmpty());
  }

  List<String> seen() {
    return seen.stream().map(UniqueId::toString).toList();
  }
}
