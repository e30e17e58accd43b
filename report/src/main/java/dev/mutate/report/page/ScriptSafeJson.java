package dev.mutate.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * JSON that cannot end the script element around it. A lone surrogate is left to the writer's
 * encoder, which makes it '?': as an escape, it would make strict readers refuse the whole file.
 */
final class ScriptSafeJson extends CharacterEscapes {
  private static final long serialVersionUID = 1;

  private final int[] ascii = standardAsciiEscapesForJSON();

  private ScriptSafeJson() {
    ascii['<'] = ESCAPE_STANDARD;
  }

  /** Closing it leaves the writer open. */
  static JsonGenerator to(Writer out) throws IOException {
    return new JsonFactory()
        .createGenerator(out)
        .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
        .setCharacterEscapes(new ScriptSafeJson());
  }

  @Override
  public int[] getEscapeCodesForAscii() {
    return ascii;
  }

  @Override
  public @Nullable SerializableString getEscapeSequence(int unit) {
    return null;
  }
}
