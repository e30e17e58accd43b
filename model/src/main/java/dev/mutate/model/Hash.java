package dev.mutate.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** 64 bits that stand for some content. They are stored, so they are the same on every machine. */
public final class Hash {
  private Hash() {}

  public static long of(byte[] content) {
    return ByteBuffer.wrap(sha256().digest(content)).getLong();
  }

  /** Of the texts of these values, in their order. */
  public static long inOrder(Stream<?> parts) {
    return of(parts.map(String::valueOf).collect(Collectors.joining("\0")).getBytes(UTF_8));
  }

  /** Of the texts of these values, whatever their order. */
  public static long inAnyOrder(Stream<?> parts) {
    return inOrder(parts.map(String::valueOf).sorted());
  }

  public static String hex(long hash) {
    return HexFormat.of().toHexDigits(hash);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError("Every Java platform has SHA-256", impossible);
    }
  }
}
