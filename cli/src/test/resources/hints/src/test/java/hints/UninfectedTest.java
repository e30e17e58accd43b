package hints;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class UninfectedTest {
  @Test void fits() { assertTrue(Uninfected.fits(1, 10)); assertFalse(Uninfected.fits(50, 10)); }
  @Test void nearlyFull() { assertTrue(Uninfected.fits(9, 10)); }
  @Test void late() { assertTrue(Uninfected.isLate(5_000_000_001L, 5_000_000_000L)); assertFalse(Uninfected.isLate(0, 9)); }
  @Test void warm() { assertTrue(Uninfected.isWarm(20.75)); assertFalse(Uninfected.isWarm(3)); assertFalse(Uninfected.isWarm(Double.NaN)); }
  @Test void letter() { assertTrue(Uninfected.isLetter('b')); assertFalse(Uninfected.isLetter('0')); }
  @Test void total() { assertEquals(5, Uninfected.total(5, 0)); }
  @Test void debt() { assertEquals(0, Uninfected.debt(0)); }
  @Test void ok() { assertTrue(Uninfected.isOk("")); }
  @Test void tags() { assertEquals(List.of(), Uninfected.tags("")); }
  @Test void both() { assertTrue(Uninfected.both(true, 1)); assertFalse(Uninfected.both(false, 0)); }
  @Test void code() { assertEquals("fine", Uninfected.code(200)); }
  @Test void safe() { assertEquals(2, Uninfected.safe("ab")); }
  @Test void sign() { assertEquals(7, Uninfected.sign(1)); assertEquals(3, Uninfected.sign(0)); }
  @Test void level() { new Uninfected().setLevel(0); }
}
