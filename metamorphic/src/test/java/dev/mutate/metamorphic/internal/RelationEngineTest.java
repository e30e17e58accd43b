package dev.mutate.metamorphic.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import dev.mutate.metamorphic.Draft;
import dev.mutate.metamorphic.Relation;
import dev.mutate.metamorphic.Relations;
import java.util.List;
import java.util.concurrent.Semaphore;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.testkit.engine.EngineTestKit;

class RelationEngineTest {
  private static Draft<Integer, Integer> digit(String name) {
    return Relation.named(name).given(Arbitraries.integers().between(0, 9)).on(digit -> digit);
  }

  static final class Three implements Relations {
    @Override
    public List<Relation> relations() {
      return List.of(
          digit("holds").satisfies(digit -> digit < 10),
          digit("a/b [c]: fails").satisfies(digit -> digit < 5),
          digit("idle").assuming(digit -> false).satisfies(digit -> false));
    }
  }

  static final class Throwing implements Relations {
    @Override
    public List<Relation> relations() {
      throw new IllegalStateException("no licence");
    }
  }

  static final class Outdated implements Relations {
    @Override
    public List<Relation> relations() {
      throw new NoSuchMethodError("dev.mutate.metamorphic.Relation.called(java.lang.String)");
    }
  }

  static final class Hanging implements Relations {
    @Override
    public List<Relation> relations() {
      try {
        new Semaphore(0).acquire();
      } catch (InterruptedException ended) {
        Thread.currentThread().interrupt();
      }
      return List.of();
    }
  }

  static final class Twins implements Relations {
    @Override
    public List<Relation> relations() {
      return List.of(
          digit("one").satisfies(digit -> digit < 10), digit("one").satisfies(digit -> digit < 11));
    }
  }

  record Needy(List<Relation> relations) implements Relations {}

  /** Each node that ended, with how. */
  private static List<String> run(DiscoverySelector selector, int loadMillis) {
    return EngineTestKit.engine(new RelationEngine())
        .selectors(selector)
        .configurationParameter("mutate.seed", " 7")
        .configurationParameter("mutate.relations.loadMillis", Integer.toString(loadMillis))
        .execute()
        .allEvents()
        .finished()
        .map(
            event ->
                event.getTestDescriptor().getDisplayName()
                    + ": "
                    + describe(event.getRequiredPayload(TestExecutionResult.class)))
        .toList();
  }

  private static String describe(TestExecutionResult result) {
    return result.getStatus()
        + result.getThrowable().map(each -> ", " + each.getMessage()).orElse("");
  }

  @Test
  void eachRelationIsATest() {
    assertThat(run(selectClass(Three.class), 60_000))
        .startsWith(
            "holds: SUCCESSFUL",
            "a/b [c]: fails: FAILED, violated with seed 7; input: 5; output: 5",
            "idle: ABORTED, vacuous: only 0 of 200 inputs tested it");
  }

  @Test
  void oneRelationRunsByItsId() {
    UniqueId id =
        UniqueId.forEngine("mutate-relations")
            .append("plugin", Three.class.getName())
            .append("relation", "a/b [c]: fails");

    assertThat(run(selectUniqueId(id.toString()), 60_000))
        .hasSize(3)
        .first()
        .asString()
        .contains("input: 5");
  }

  @ParameterizedTest
  @CsvSource({
    "Throwing, 60000, does not load: java.lang.IllegalStateException: no licence",
    "Outdated, 60000, was built for another version",
    "Hanging, 100, hangs",
    "Twins, 60000, has two relations named 'one'",
    "Needy, 60000, has no constructor without arguments"
  })
  void aFaultyPluginIsNamed(String plugin, int loadMillis, String words) {
    String name = getClass().getName() + "$" + plugin;

    assertThat(run(selectClass(name), loadMillis))
        .first()
        .asString()
        .contains("FAILED, The plugin " + name + " " + words);
  }
}
