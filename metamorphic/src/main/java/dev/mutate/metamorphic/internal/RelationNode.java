package dev.mutate.metamorphic.internal;

import dev.mutate.metamorphic.Finding;
import dev.mutate.metamorphic.Relation;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.opentest4j.TestAbortedException;

/**
 * A relation in the test plan. One that is vacuous is aborted, like a test with a false assumption.
 */
final class RelationNode extends AbstractTestDescriptor {
  static final Set<TestTag> TAGS = Set.of(TestTag.create("mutate-relation"));

  private final String name;

  RelationNode(UniqueId plugin, String className, String name) {
    super(plugin.append("relation", name), name, MethodSource.from(className, name));
    this.name = name;
  }

  void execute(Map<String, Relation> relations, Options options, EngineExecutionListener listener) {
    listener.executionStarted(this);
    TestExecutionResult result;
    try {
      Relation relation = relations.get(name);
      if (relation == null) {
        throw new Complaint(
            "Its plugin no longer has it. Give it a name that is the same in every run.", null);
      }
      Finding finding = options.applyTo(relation).check(options.seed());
      listener.reportingEntryPublished(this, entry(finding));
      result = result(finding);
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (RuntimeException | Error failure) {
      result = TestExecutionResult.failed(failure);
    }
    listener.executionFinished(this, result);
  }

  /** The status as a key, with the summary and the evidence as the lines of its value. */
  private static ReportEntry entry(Finding finding) {
    return ReportEntry.from(
        finding.status().name(),
        Stream.concat(Stream.of(summary(finding)), finding.evidence().stream())
            .collect(Collectors.joining("\n")));
  }

  private static String summary(Finding finding) {
    return Plugin.advice(finding.cause())
        .map(advice -> "its plugin " + advice)
        .orElse(finding.summary());
  }

  private static TestExecutionResult result(Finding finding) {
    return switch (finding.status()) {
      case HOLDS -> TestExecutionResult.successful();
      case VACUOUS ->
          TestExecutionResult.aborted(new TestAbortedException("vacuous: " + finding.summary()));
      case VIOLATED, FLAKY, BROKEN ->
          TestExecutionResult.failed(new Complaint(message(finding), finding.cause()));
    };
  }

  private static String message(Finding finding) {
    Stream<String> parts = Stream.concat(finding.evidence().stream(), Stream.of(summary(finding)));
    return finding.status().name().toLowerCase(Locale.ROOT)
        + " with seed "
        + finding.seed()
        + "; "
        + parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
  }

  @Override
  public Type getType() {
    return Type.TEST;
  }

  @Override
  public Set<TestTag> getTags() {
    return TAGS;
  }
}
