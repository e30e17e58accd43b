package dev.mutate.history;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/** Reads what a {@link Packer} wrote, in the same order. */
final class Unpacker {
  private final ByteBuffer bytes;

  Unpacker(byte[] packed) throws IOException {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      bytes = ByteBuffer.wrap(in.readAllBytes());
    }
  }

  long number() {
    return bytes.getLong();
  }

  int count() {
    return Math.toIntExact(number());
  }

  Duration duration() {
    return Duration.ofNanos(number());
  }

  String text() {
    return block().asCharBuffer().toString();
  }

  Set<String> texts() {
    return Stream.generate(this::text).limit(number()).collect(Collectors.toUnmodifiableSet());
  }

  BitSet bits() {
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
