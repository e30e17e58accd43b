package dev.mutate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import dev.mutate.model.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The text of a file that people edit, and the form in which their editor saved it.
 *
 * @param text without the byte order mark
 */
record EditedText(String text, Charset charset, boolean hasMark) {
  static final EditedText EMPTY = new EditedText("", UTF_8, false);

  static EditedText read(Path file) {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      return new EditedText(decode(in.readAllBytes(), charset, file), charset, in.hasBOM());
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot read " + file + " (" + failure + "). Check its permissions.", failure);
    }
  }

  /** Another text, in the same form. */
  byte[] encode(String other) {
    return ((hasMark ? "\uFEFF" : "") + other).getBytes(charset);
  }

  private static String decode(byte[] bytes, Charset charset, Path file) {
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    try {
      return charset.newDecoder().decode(rest).toString();
    } catch (CharacterCodingException failure) {
      int line = new String(bytes, 0, rest.position(), charset).split("\n", -1).length;
      throw TomlFields.fault(file, line, "this is not in UTF-8. Save the file in that encoding.");
    }
  }
}
