package dev.mutate.history;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collection;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** Writes values into a compressed blob, whose checksum shows any damage. */
public final class Packer {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  static byte[] pack(BitSet bits) {
    return new Packer().bits(bits).pack();
  }

  public Packer number(long number) {
    bytes.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    return this;
  }

  Packer duration(Duration duration) {
    return number(duration.toNanos());
  }

  /** As chars: a test's id may hold half of a surrogate pair, and must come back whole. */
  public Packer text(String text) {
    ByteBuffer chars = ByteBuffer.allocate(Character.BYTES * text.length());
    chars.asCharBuffer().put(text);
    return block(chars.array());
  }

  Packer texts(Set<String> texts) {
    return list(texts.stream().sorted().toList(), Packer::text);
  }

  public <T> Packer list(Collection<T> elements, BiConsumer<Packer, T> element) {
    number(elements.size());
    elements.forEach(each -> element.accept(this, each));
    return this;
  }

  public Packer bits(BitSet bits) {
    return block(bits.toByteArray());
  }

  /** Numbers that rise from 0 or more. */
  Packer rising(int[] numbers) {
    BitSet bits = new BitSet();
    IntStream.of(numbers).forEach(bits::set);
    return bits(bits);
  }

  private Packer block(byte[] block) {
    number(block.length).bytes.writeBytes(block);
    return this;
  }

  byte[] pack() {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      bytes.writeTo(out);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return packed.toByteArray();
  }
}
