package dev.mutate.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mutate.model.Diff.Lines;
import java.io.IOException;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** Compares two versions of a file, whatever their line endings. */
final class LineChanges {
  /** As in Git, a NUL within this many bytes marks a binary file. */
  private static final int SNIFFED = 8000;

  private LineChanges() {}

  static boolean areAlike(FileVersion before, FileVersion now) throws IOException {
    if (before.id().equals(now.id())) {
      return true;
    }
    String text = text(now);
    if (text != null) {
      return text.equals(text(before));
    }
    return now instanceof FileVersion.OnDisk file
        && file.size() > before.size()
        && file.idWithLf().equals(before.id());
  }

  /** Every line is new where there was no text before. */
  static Lines between(@Nullable FileVersion before, FileVersion now) throws IOException {
    Lines found = Lines.none();
    String text = now instanceof FileVersion.Link ? null : text(now);
    if (text == null) {
      return found;
    }
    RawText today = lines(text);
    RawText earlier = lines(before == null ? null : text(before));
    for (Edit edit : new HistogramDiff().diff(RawTextComparator.DEFAULT, earlier, today)) {
      int lineBefore = edit.getBeginB();
      if (edit.getType() == Edit.Type.DELETE) {
        found
            .besideDeletions()
            .set(Math.max(lineBefore, 1), Math.min(lineBefore + 1, today.size()) + 1);
      } else {
        found.changed().set(lineBefore + 1, edit.getEndB() + 1);
      }
    }
    return found;
  }

  /** Null if binary or huge. A lone CR ends a line too, since the compiler counts it as one. */
  private static @Nullable String text(FileVersion version) throws IOException {
    if (version.size() > FileVersion.HUGE) {
      return null;
    }
    // One character for each byte, so that the file's own encoding does not matter.
    String text = new String(version.bytes(), ISO_8859_1);
    return text.lastIndexOf('\0', SNIFFED - 1) >= 0
        ? null
        : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** The last line is always ended, so that it does not change when another comes after it. */
  private static RawText lines(@Nullable String text) {
    if (text == null || text.isEmpty()) {
      return RawText.EMPTY_TEXT;
    }
    return new RawText((text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1));
  }
}
