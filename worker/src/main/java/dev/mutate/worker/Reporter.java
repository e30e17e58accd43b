package dev.mutate.worker;

import dev.mutate.agent.Brake;
import dev.mutate.agent.Fence;
import dev.mutate.agent.Switchboard;
import dev.mutate.protocol.Event;
import dev.mutate.protocol.RelationIds;
import dev.mutate.protocol.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells the coordinator what runs and what fails, in one run. */
final class Reporter {
  private final Request.Run run;
  private final Meter meter;
  private final Coordinator coordinator;

  /** The unit and the containers that are running, innermost first. */
  private final Deque<TestIdentifier> running = new ArrayDeque<>();

  private boolean isFit = true;
  private boolean hasFailed;

  Reporter(Request.Run run, Meter meter, Coordinator coordinator) {
    this.run = run;
    this.meter = meter;
    this.coordinator = coordinator;
  }

  /** False once memory has run out, which may have left any library half-way. */
  boolean isFit() {
    return isFit;
  }

  /** Reports what ended the run early. */
  void abandon(Throwable failure) {
    fail(running.peek(), failure);
  }

  TestExecutionListener listenTo(TestPlan plan, Units units) {
    return new TestExecutionListener() {
      /** Rows and dynamic tests, which cannot be left out one by one. */
      private final Set<TestIdentifier> dynamic = new HashSet<>();

      @Override
      public void dynamicTestRegistered(TestIdentifier node) {
        dynamic.add(node);
      }

      @Override
      public void executionStarted(TestIdentifier node) {
        if (units.isMeasured(node)) {
          meter.charge(running.isEmpty() ? preparing(node) : running.element().getUniqueId());
          if (isGuarded(node, units)) {
            coordinator.send(new Event.Waiting(Units.name(node)));
            coordinator.next();
          }
          meter.start(node.getUniqueId());
          running.push(node);
          coordinator.send(new Event.Entered(node.getUniqueId(), Units.name(node)));
        } else if (run.watch() == Request.Watch.EVERYTHING && node.getParentId().isEmpty()) {
          meter.charge("");
        }
      }

      @Override
      public void reportingEntryPublished(TestIdentifier node, ReportEntry entry) {
        publish(node.getUniqueId(), entry);
      }

      @Override
      public void executionSkipped(TestIdentifier node, String reason) {
        if (units.isOutermost(node)) {
          meter.charge(preparing(node));
        }
      }

      @Override
      public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        if (isFailure(result)) {
          TestIdentifier known = node;
          while (dynamic.contains(known)) {
            known = plan.getParent(known).orElseThrow();
          }
          fail(known, result.getThrowable().orElseGet(AssertionError::new));
        }
        if (running.remove(node)) {
          meter.charge(node.getUniqueId());
          if (isGuarded(node, units)) {
            coordinator.send(new Event.Released(Units.name(node)));
          }
        }
        brakeIfFree(units);
      }
    };
  }

  /** A later test of a guarded or ordered class may be the one that cleans up. */
  private void brakeIfFree(Units units) {
    if (hasFailed && !run.mutants().isEmpty()) {
      Brake.set(
          running.stream().noneMatch(each -> isGuarded(each, units) || units.isOrdered(each)));
    }
  }

  private boolean isGuarded(TestIdentifier node, Units units) {
    return units.isOutermost(node) && run.manners().guardedClasses().contains(Units.name(node));
  }

  /**
   * An aborted test, whose assumption was false, has not failed. Nor has one whose mutant met the
   * fence, without which it might have passed.
   */
  private boolean isFailure(TestExecutionResult result) {
    boolean isExcused = Fence.takeHit() && !run.mutants().isEmpty();
    return result.getStatus() == TestExecutionResult.Status.FAILED && !isExcused;
  }

  /** A relation's entry has its status as the key. */
  private void publish(String id, ReportEntry entry) {
    if (run.watch() == Request.Watch.EVERYTHING && RelationIds.has(id)) {
      entry
          .getKeyValuePairs()
          .forEach(
              (status, text) ->
                  coordinator.send(new Event.Checked(id, status, List.of(text.split("\n", -1)))));
    }
  }

  /** Jupiter reads a class's extensions and conditions before it says that the class starts. */
  private static String preparing(TestIdentifier outermost) {
    return outermost.getUniqueId().startsWith("[engine:junit-jupiter]")
        ? outermost.getUniqueId()
        : "";
  }

  private void fail(@Nullable TestIdentifier node, Throwable thrown) {
    // Only the first failure says something, and a broken initializer can fail thousands of rows.
    if (!run.mutants().isEmpty() && !hasFailed) {
      // The outcome is known, so the rest of the run should do no more harm.
      Switchboard.clear();
      coordinator.account();
    }
    hasFailed = true;
    coordinator.reportOverrun();
    Failure failure = new Failure(thrown);
    isFit &= !failure.isOutOfMemory();
    String id = node == null ? "" : node.getUniqueId();
    coordinator.send(
        new Event.Failed(
            id, node == null ? "" : Units.name(node), failure.message(), failure.missingClass()));
  }
}
