package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Which other units may have left the state that a unit meets. Any thread may ask. */
final class Writers {
  private final SuiteTrace suite;
  private final Map<String, BitSet> byChannel = new HashMap<>();
  private final BitSet ofJdkSettings = new BitSet();

  Writers(SuiteTrace suite) {
    this.suite = suite;
    for (int index = 0; index < suite.units().size(); index++) {
      Trace.Effects effects = suite.units().get(index).effects();
      for (String channel : effects.changed()) {
        byChannel.computeIfAbsent(channel, key -> new BitSet()).set(index);
      }
      ofJdkSettings.set(index, Channels.jdkSettings(effects).findAny().isPresent());
    }
  }

  /** In a long-lived worker, those that come later in the suite have run too. */
  BitSet seenBy(Unit unit) {
    BitSet writers = (BitSet) ofJdkSettings.clone();
    suite.units().get(unit.index()).effects().used().stream()
        .flatMap(channel -> Stream.ofNullable(byChannel.get(channel)))
        .forEach(writers::or);
    writers.clear(unit.index());
    return writers;
  }
}
