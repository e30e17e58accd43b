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
    return out.pack();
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

  static Trace read(Unpacker in) {
    return new Trace(
        new Trace.Test(in.text(), in.text(), in.text(), in.text()),
        new Trace.Cost(in.duration(), in.duration(), in.number()),
        new Trace.Slots(in.rising(), in.rising(), in.rising()),
        new Trace.Effects(in.texts(), in.texts(), in.texts()),
        in.bits(),
        in.bits(),
        in.count(),
        in.count());
  }
}
