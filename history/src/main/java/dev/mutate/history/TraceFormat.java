package dev.mutate.history;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;

/** The stored form of a recording. */
final class TraceFormat {
  private TraceFormat() {}

  static byte[] pack(SuiteTrace suite) {
    Packer out = new Packer().number(suite.generation()).number(suite.probes().length);
    LongStream.of(suite.probes()).forEach(out::number);
    write(suite.outside(), out);
    return out.duration(suite.totals().time())
        .duration(suite.totals().warmUp())
        .number(suite.totals().warmUpSteps())
        .texts(suite.held())
        .bits(suite.inputs())
        .pack();
  }

  static SuiteTrace unpack(byte[] packed, List<Trace> units) throws IOException {
    Unpacker in = new Unpacker(packed);
    return new SuiteTrace(
        in.count(),
        LongStream.generate(in::number).limit(in.number()).toArray(),
        read(in),
        units,
        new SuiteTrace.Totals(in.duration(), in.duration(), in.number()),
        in.texts(),
        in.bits());
  }

  static byte[] pack(Trace trace) {
    Packer out = new Packer();
    write(trace, out);
    return out.rising(trace.slots().initial()).pack();
  }

  private static void write(Trace trace, Packer out) {
    Trace.Test test = trace.test();
    out.text(test.id()).text(test.name()).text(test.classId()).text(test.className());
    out.duration(trace.cost().time()).duration(trace.cost().longest()).number(trace.cost().steps());
    out.rising(trace.slots().hit()).rising(trace.slots().once()).rising(trace.slots().made());
    Trace.Effects effects = trace.effects();
    out.texts(effects.used()).texts(effects.changed()).texts(effects.jdkChanges());
    out.bits(trace.inputs())
        .bits(trace.unseen())
        .number(trace.changedIn())
        .number(trace.recordedIn());
  }

  /** A unit's trace may end before its initial slots. Without them, runs only take longer. */
  static Trace unpack(byte[] packed) throws IOException {
    Unpacker in = new Unpacker(packed);
    Trace trace = read(in);
    Trace.Slots slots = trace.slots();
    return in.isAtEnd()
        ? trace
        : trace.with(new Trace.Slots(slots.hit(), slots.once(), slots.made(), in.rising()));
  }

  private static Trace read(Unpacker in) {
    return new Trace(
        new Trace.Test(in.text(), in.text(), in.text(), in.text()),
        new Trace.Cost(in.duration(), in.duration(), in.number()),
        new Trace.Slots(in.rising(), in.rising(), in.rising(), new int[0]),
        new Trace.Effects(in.texts(), in.texts(), in.texts()),
        in.bits(),
        in.bits(),
        in.count(),
        in.count());
  }
}
