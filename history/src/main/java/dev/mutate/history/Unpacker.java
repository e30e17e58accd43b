package dev.mutate.history;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/** Reads what a {@link Packer} wrote, in the same order. */
public final class Unpacker {
  private final ByteBuffer bytes;

  Unpacker(byte[] packed) throws IOException {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      bytes = ByteBuffer.wrap(in.readAllBytes());
    }
  }

  public <T> List<T> list(Function<Unpacker, T> element) {
    return Stream.generate(() -> element.apply(this)).limit(number()).toList();
  }

  boolean isAtEnd() {
    return !bytes.hasRemaining();
  }

  public long number() {
    return bytes.getLong();
  }

  public int count() {
    return Math.toIntExact(number());
  }

  Duration duration() {
    return Duration.ofNanos(number());
  }

  public String text() {
    return block().asCharBuffer().toString();
  }

  Set<String> texts() {
    return Set.copyOf(list(Unpacker::text));
  }

  public BitSet bits() {
    return BitSet.valueOf(block());
  }

  int[] rising() {
    return bits().stream().toArray();
  }

  private ByteBuffer block() {
    int length = count();
    ByteBuffer block = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return block;
  }
}
