package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.runner.inputs.Dependencies;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Which other units may have left the state that a unit meets. Any thread may ask. */
final class Writers {
  /**
   * Those units, and what their part in that state depends on.
   *
   * @param inputs not to be changed
   */
  record Found(BitSet units, BitSet inputs) {}

  private static final int MOST_FELLOW_WRITERS = 4;

  private final SuiteTrace suite;
  private final Dependencies dependencies;
  private final Map<String, BitSet> byChannel = new HashMap<>();
  private final BitSet ofJdkSettings = new BitSet();
  private final Map<Unit, Found> found = new ConcurrentHashMap<>();

  Writers(SuiteTrace suite, Dependencies dependencies) {
    this.suite = suite;
    this.dependencies = dependencies;
    for (int index = 0; index < suite.units().size(); index++) {
      Trace.Effects effects = suite.units().get(index).effects();
      for (String channel : effects.changed()) {
        byChannel.computeIfAbsent(channel, key -> new BitSet()).set(index);
      }
      ofJdkSettings.set(index, Channels.jdkSettings(effects).findAny().isPresent());
    }
  }

  /** In a long-lived worker, those that come later in the suite have run too. */
  Found seenBy(Unit unit) {
    return found.computeIfAbsent(unit, this::find);
  }

  /**
   * A unit that only reads some state relies on all that its writers do. Hundreds may share a
   * builder or a registry that each of them writes; what it meets there is taken to come from the
   * last few before it: from their tests' own code, and from the methods that hold the state.
   */
  private Found find(Unit unit) {
    Trace.Effects effects = suite.units().get(unit.index()).effects();
    BitSet suppliers = (BitSet) ofJdkSettings.clone();
    BitSet all = (BitSet) ofJdkSettings.clone();
    for (String channel : effects.used()) {
      BitSet writers = byChannel.getOrDefault(channel, new BitSet());
      if (effects.changed().contains(channel)) {
        lastBefore(unit, writers).forEach(all::set);
      } else {
        all.or(writers);
        suppliers.or(writers);
      }
    }
    all.clear(unit.index());
    suppliers.clear(unit.index());
    BitSet inputs = dependencies.withoutStatelessCode(inputs(all));
    inputs.or(inputs(suppliers));
    return new Found(all, inputs);
  }

  /** The suite's end comes before its start, since a long-lived worker has run it all. */
  private IntStream lastBefore(Unit unit, BitSet writers) {
    IntUnaryOperator previous =
        index -> {
          int before = writers.previousSetBit(index - 1);
          return before >= 0 ? before : writers.length() - 1;
        };
    return IntStream.iterate(unit.index(), previous).skip(1).limit(MOST_FELLOW_WRITERS);
  }

  private BitSet inputs(BitSet units) {
    BitSet inputs = new BitSet();
    units.stream().forEach(index -> inputs.or(suite.units().get(index).inputs()));
    return inputs;
  }
}
