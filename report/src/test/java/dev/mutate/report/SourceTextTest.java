package dev.mutate.report;

import static dev.mutate.report.Shop.edit;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void anEditMaySpanLinesOfAnyEnding(String end) {
    SourceText text = new SourceText(String.join(end, "", "if (a", "\t&& b) {", "}", ""));

    SourceText.Hunk hunk = text.hunk(edit(2, 5, 3, 6, "a || b"));

    assertThat(text.lineCount()).isEqualTo(4);
    assertThat(text.line(1)).isEmpty();
    assertThat(text.line(4)).isEqualTo("}");
    assertThat(hunk.original()).isEqualTo("a" + end + "\t&& b");
    assertThat(hunk.removed()).containsExactly("if (a", "\t&& b) {");
    assertThat(hunk.added()).containsExactly("if (a || b) {");
  }

  @Test
  void aRemovedStatementAddsNoLine() {
    assertThat(new SourceText("  close();").hunk(edit(1, 3, 1, 11, "")).added()).isEmpty();
  }

  @Test
  void holdsOnlyPlacesThatExist() {
    SourceText text = new SourceText("ab\r\nc");

    assertThat(text.holds(edit(1, 3, 2, 2, ""))).isTrue();
    assertThat(text.holds(edit(1, 4, 2, 2, ""))).isFalse();
    assertThat(text.holds(edit(1, 1, 3, 1, ""))).isFalse();
    assertThat(text.holds(edit(1, 2, 1, 1, ""))).isFalse();
  }
}
