package hints;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnnoticedTest {
  private final Unnoticed box = new Unnoticed();

  /** Leaves a file behind if anything looks into it. */
  static class Touchy extends AbstractList<Object> {
    @Override public Object get(int index) { return touch(); }
    @Override public int size() { return touch(); }
    @Override public int hashCode() { return touch(); }
    @Override public boolean equals(Object other) { return touch() == 0; }
    @Override public String toString() { return "" + touch(); }

    private static int touch() {
      try {
        Files.writeString(Path.of("touched"), "");
        return 0;
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  @Test void anOrder() { assertEquals(6, box.pack(6, 3)); }
  @Test void pack() { assertEquals(6, box.pack(6, 3)); }
  @Test void repack() { assertEquals(4, box.repack(4)); }
  @Test void record() { assertEquals(1, box.record("a`\n票")); }
  @Test void claim() { assertEquals(2, box.claim("Ann")); }
  @Test void ship() { assertEquals(3, box.ship(false)); }
  @Test void cap() { assertEquals(9, box.cap(9)); }
  @Test void label() { assertEquals(4, box.label(List.of(new Touchy()))); assertEquals(4, box.label(new Touchy[] {new Touchy()})); }
  @Test void steps() { assertEquals(7, box.steps(7)); }
  @Test void audit() { box.audit("Bo"); }
  @Test void sort() { assertEquals(5, box.sort("anvil")); }
  @Test void colours() { box.red(); box.blue(); }
}
