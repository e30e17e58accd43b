package dev.mutate.equivalence;

import static dev.mutate.equivalence.Ranges.assertRanges;

import org.junit.jupiter.api.Test;

/** What is known of the result of an operation on whole numbers. */
class ArithmeticRangesTest {
  @Test
  void constantsAreFoldedAsTheJvmComputesThem() {
    assertRanges(
        """
        int x = 7, y = 3; see(x + y); // 10
        int x = 7, y = 3; see(x - y); // 4
        int x = 7, y = 3; see(x * y); // 21
        int x = -7, y = 3; see(x / y); // -2
        int x = -7, y = 3; see(x % y); // -1
        int x = 7, y = 0; see(x / y); // never
        int x = 7, y = 0; see(x % y); // never
        int x = 7, y = 33; see(x << y); // 14
        int x = -8, y = 33; see(x >> y); // -4
        int x = -8, y = 60; see(x >>> y); // 15
        long x = 1; int y = 97; see(x << y); // 8589934592
        long x = -8; int y = 60; see(x >>> y); // 15
        int x = 6, y = 3; see(x & y); // 2
        int x = 6, y = 3; see(x | y); // 7
        int x = 6, y = 3; see(x ^ y); // 5
        int x = 6; see(-x); // -6
        int x = Integer.MAX_VALUE; see(x + 1); // min
        int x = Integer.MIN_VALUE; see(-x); // min
        see(Math.min(6, 3)); // 3
        see(Math.max(6, 3)); // 6
        int x = 200; see((byte) x); // -56
        int x = -1; see((char) x); // 65535
        int x = 70000; see((short) x); // 4464
        long x = 4294967301L; see((int) x); // 5
        long x = 0, y = 1; see(y - x - x); // 1
        """);
  }

  @Test
  void aSumHasARangeOnlyWhereItCannotOverflow() {
    assertRanges(
        """
        see((a & 15) + 1); // 1..16
        see((a & 15) + (b & 3)); // 0..18
        see((a & 15) - (b & 3)); // -3..15
        see(-(a & 15)); // -15..0
        see(a + 1); // min..max
        if (a >= 0) see(a + 1); // min..max
        if (a >= 0 && a < Integer.MAX_VALUE) see(a + 1); // 1..max
        if (a <= 0) see(a - 1); // min..max
        if (a <= 0 && a > Integer.MIN_VALUE) see(a - 1); // min..-1
        if (a < b) see(b - a); // min..max
        if (a >= 0 && a < b) see(b - a); // 1..max
        if (a <= 0) see(-a); // min..max
        if (a - b == 0) see(a == b); // 1
        if (a - b == 1) see(a > b); // 0..1
        if (a >= 0 && a + 1 > 5) see(a); // 5..2147483646
        if (a <= 0 && a - 1 < -5) see(a); // -2147483647..-5
        int x = a & 255; if (x + c <= 10) see(c); // 0..10
        int x = a & 255; if (c + x <= 10) see(c); // 0..10
        int x = a & 255; see(c + x >= c); // 1
        int x = a & 255; see(x + c >= c); // 1
        if (c - (a & 7) > 100) see(c); // 101..65535
        """);
  }

  @Test
  void aLongMayMoveTowardsZeroOrAnotherValue() {
    assertRanges(
        """
        see(l + 1 > l); // 0..1
        see(l - 1 < l); // 0..1
        if (l < 5) see(l + 1 > l); // 1
        if (l > 5) see(l - 1 < l); // 1
        if (l > 5) see(l + 1 > l); // 0..1
        if (l < 5) see(l - 1 < l); // 0..1
        if (l < m) see(l + 1 > l); // 1
        if (l > m) see(l - 1 < l); // 1
        if (l < m) see(l + 2 > l); // 0..1
        if (l > m) see(l - 2 < l); // 0..1
        if (l < m) see(l - 1 < l); // 0..1
        if (l > 5) see(l + (m & 1) >= l); // 0..1
        if (l > 5) see(l - (m & 1) <= l); // 1
        if (l < 5) see(l + (m & 1) >= l); // 1
        if (l < 5 && m >= 0) see(l + m >= l); // 0..1
        if (l > 5 && l < 9) see(l + 1); // 7..9
        see((long) a + b); // -4294967296..4294967294
        if (l > 5) see(l); // 6..
        if (l <= -5) see(l); // ..-5
        if (l == Long.MAX_VALUE) see(l); // 2305843009213693951..
        if (l == Long.MIN_VALUE) see(l); // ..-2305843009213693951
        """);
  }

  @Test
  void productsAndQuotients() {
    assertRanges(
        """
        see(c * 3); // 0..196605
        see(c * -3); // -196605..0
        see(c * c); // min..max
        if (a >= -2 && a <= 3 && b >= -7 && b <= 5) see(a * b); // -21..15
        if (a >= -3 && a <= 2 && b >= -7 && b <= 5) see(a * b); // -15..21
        if (a >= 2 && a <= 3 && b >= 5 && b <= 7) see(a * b); // 10..21
        see((long) a * 2); // -4294967296..4294967294
        see(l * 2); // ..
        see((long) c * m); // ..
        if (l >= 0 && l < 9000000000L) see(l * l); // ..
        see(c * ((a & 3) + 1) >= c); // 1
        see(c * (a & 3) >= c); // 0..1
        if (a >= -1 && a < 9) see(a * 2 >= a); // 0..1
        int x = a * b; if (b == 1) see(x == a); // 1
        see(c / 4); // 0..16383
        see(a / 2); // -1073741824..1073741823
        if (a >= 20 && a <= 40 && b >= 2 && b <= 5) see(a / b); // 4..20
        if (a >= -40 && a <= -20 && b >= 2 && b <= 5) see(a / b); // -20..-4
        if (b >= 1) see(c / b); // 0..65535
        if (b >= -1) see(c / b); // min..max
        if (l >= 0) see(l / 3); // 0..
        see(l / 3); // ..
        if (a > 0) see(a / 2 < a); // 1
        if (a >= 0) see(a / 2 < a); // 0..1
        if (a >= 0) see(a / 2 <= a); // 1
        if (a > 0 && b > 0) see(a / b < a); // 0..1
        """);
  }

  @Test
  void remaindersAndShifts() {
    assertRanges(
        """
        see(a % 5); // -4..4
        see(c % 5); // 0..4
        if (b >= 1) see(a % b < b); // 1
        see(a % b < b); // 0..1
        see(c % b); // 0..65535
        if (c < b) see(c % b == c); // 1
        if (c <= b) see(c % b == c); // 0..1
        see(c << 2); // 0..262140
        see(c << 34); // 0..262140
        see(c << 16); // min..max
        see(c << (a & 1)); // min..max
        see((a & 1) << 30); // 0..1073741824
        see((a & 1) << 31); // min..max
        see((l & 1) << 34); // ..
        see(c >> 4); // 0..4095
        if (a >= 64 && a <= 256) see(a >> 4); // 4..16
        if (a >= 64 && a <= 256) see(a >> (b & 7)); // 0..256
        if (l >= 0) see(l >> 4); // 0..
        if (a >= 0) see(a >>> b <= a); // 1
        see(a >>> 28); // 0..15
        see(l >>> 60); // 0..15
        see(a >>> b); // min..max
        int x = a >>> b; if (b == 32) see(x); // min..max
        see(a >> 28); // -8..7
        see(a >> b); // min..max
        see(l >> 4); // ..
        """);
  }

  @Test
  void bitsCastsAndMath() {
    assertRanges(
        """
        see(a & 15); // 0..15
        see(c & a); // 0..65535
        see(a & -2); // min..max
        if (b >= 0) see((a & b) <= b); // 1
        see((a & 5) | (b & 2)); // 0..7
        see((a & 8) ^ (b & 2)); // 0..15
        see(c | a); // min..max
        if (l >= 0) see(l | 1); // ..
        see((byte) a); // -128..127
        see((short) a); // -32768..32767
        see((char) a); // 0..65535
        see((int) (l & 7)); // 0..7
        see((int) l); // min..max
        see((long) c); // 0..65535
        see((int) d); // min..max
        see((long) (float) d); // ..
        see((byte) (a & 255)); // -128..127
        see(Math.min(a, 5)); // min..5
        see(Math.max(a, c)); // 0..max
        see(Math.min(c, a & 7)); // 0..7
        see(Math.min(a, b) <= a && Math.min(a, b) <= b); // 1
        if (a <= b) see(Math.min(a, b) == a); // 1
        if (a <= b) see(Math.max(a, b) == b); // 1
        if (a <= b) see(Math.max(a, b) == a); // 0..1
        if (l < m && a < m) see(Math.max(l, a) < m); // 1
        see(Math.abs(a)); // min..max
        see(Math.abs(l)); // ..
        if (a >= 0) see(Math.abs(a) == a); // 1
        if (a >= -9 && a <= 4) see(Math.abs(a)); // 0..9
        if (a >= -4 && a <= 9) see(Math.abs(a)); // 0..9
        see(Character.charCount(a)); // 1..2
        see(Character.digit(c, a)); // -1..35
        see(Long.bitCount(l)); // 0..64
        see(Integer.signum(a)); // min..max
        """);
  }
}
