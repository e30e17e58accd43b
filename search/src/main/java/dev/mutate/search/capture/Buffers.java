package dev.mutate.search.capture;

import dev.mutate.search.script.Snapshot;
import dev.mutate.search.script.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** The JDK's mutable holders of text and bytes, as the calls that would make them again. */
final class Buffers {
  private static final int MOST = 2000;

  private Buffers() {}

  static Optional<Value.Made> remake(Object object) {
    Class<?> type = object.getClass();
    if (type == StringBuilder.class || type == StringBuffer.class) {
      return made(type, "Ljava/lang/String;", object.toString());
    }
    if (type == StringWriter.class || type == ByteArrayOutputStream.class) {
      return Optional.of(new Value.Made(type.getName() + "#<init>()V", List.of()));
    }
    try {
      if (type == StringReader.class) {
        return made(type, "Ljava/lang/String;", peek((Reader) object));
      }
      if (type == ByteArrayInputStream.class) {
        return made(type, "[B", peek((InputStream) object));
      }
    } catch (IOException closed) {
      return Optional.empty();
    }
    return Optional.empty();
  }

  private static Optional<Value.Made> made(Class<?> type, String parameter, Object content) {
    Value value = new Snapshot(other -> new Value.Hole()).of(content);
    return Optional.of(
        new Value.Made(type.getName() + "#<init>(" + parameter + ")V", List.of(value)));
  }

  private static String peek(Reader reader) throws IOException {
    char[] text = new char[MOST];
    reader.mark(MOST);
    int length = Math.max(0, reader.read(text));
    reader.reset();
    return new String(text, 0, length);
  }

  private static byte[] peek(InputStream stream) throws IOException {
    stream.mark(MOST);
    byte[] bytes = stream.readNBytes(MOST);
    stream.reset();
    return bytes;
  }
}
