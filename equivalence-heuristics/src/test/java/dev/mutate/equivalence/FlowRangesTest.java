package dev.mutate.equivalence;

import static dev.mutate.equivalence.Ranges.assertRanges;

import org.junit.jupiter.api.Test;

/** What tests, joins, loops and handlers tell about a value. */
class FlowRangesTest {
  @Test
  void aTestNarrowsItsOperands() {
    assertRanges(
        """
        if (a < 5) see(a); // min..4
        if (a <= 5) see(a); // min..5
        if (a > 5) see(a); // 6..max
        if (5 <= a) see(a); // 5..max
        if (a == 5) see(a); // 5
        if (a > 0) see(a); // 1..max
        if (a < b && b < 5) see(a); // min..3
        if (a < b && b < c) see(a < c); // 1
        if (a < b && b < a) see(a); // never
        if (a != 0 && a >= 0) see(a); // 1..max
        if (a <= 0 && a != 0) see(a); // min..-1
        if (a != 1 && a != 0 && a >= 0) see(a); // 2..max
        if (a != b) see(a == b); // 0
        if (a != b) see(b == a); // 0
        if (a != b) see(a == c); // 0..1
        if (a != b && a >= b) see(a > b); // 1
        if (l < m) see(m > l); // 1
        if (s == null) see(s != null); // 0
        if (s == t && t != null) see(s != null); // 1
        if (v != w) see(v == w); // 0
        Object o = s; if (o instanceof Comparable) see(o != null); // 1
        Object o = s; if (o == null) see(o instanceof Comparable); // 0
        Object o = s; see(o instanceof Comparable); // 0..1
        Object o = s; if (!(o instanceof Comparable)) see(o != null); // 0..1
        if (a > 0) throw new Error(); see(a); // min..0
        """);
  }

  @Test
  void floatsAreComparedWithNanInMind() {
    assertRanges(
        """
        double x = 1, y = 2; see(x < y); // 1
        double x = 1, y = 2; see(y < x); // 0
        double x = 1, y = 2; see(y > x); // 1
        double x = 1, y = 2; see(x > y); // 0
        double x = 0.0, y = -0.0; see(x == y); // 1
        double x = Double.NaN; see(x < 1); // 0
        double x = Double.NaN; see(x > 1); // 0
        float x = 2f; see(x == 2f && x > 1f && 0f < x); // 1
        float x = 0f; see(x < 0.5f && x > -0.5f); // 1
        float x = 1f; see(x < 1.5f && x > 0.5f); // 1
        double x = 1; see(x < 1.5 && x > 0.5); // 1
        if (d > e) see(d < e); // 0
        if (d >= e) see(d < e); // 0
        if (d < e) see(d > e); // 0
        if (d <= e) see(d > e); // 0
        if (!(d < e)) see(d >= e); // 0..1
        if (!(d > e)) see(d <= e); // 0..1
        if (d == 2) see(d > 1); // 1
        if (e == 2) see(d > 1); // 0..1
        if (d >= 2) see(d == 2); // 0..1
        """);
  }

  @Test
  void aSwitchKnowsItsKey() {
    assertRanges(
        """
        switch (a) { case 1: case 2: case 3: see(a); } // 1..3
        switch (a) { case 1: break; case 2: see(a); break; case 3: } // 2
        switch (a) { case 10: break; case 900: see(a); } // 900
        switch (a & 3) { case 0: case 1: case 2: break; default: see(a & 3); } // 3
        switch (a & 1) { case 0: case 1: break; default: see(a); } // never
        switch (a & 1) { case 0: break; case 5: see(a); } // never
        switch (c) { case 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15: break; default: see(c); } // 16..65535
        switch (c) { case 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16: break; default: see(c); } // 0..65535
        """);
  }

  @Test
  void whatHoldsOnEveryPathOutlastsAJoin() {
    assertRanges(
        """
        static int f, g;
        """,
        """
        see(p ? 3 : 5); // 3..5
        int x = p ? 3 : 5; if (p) see(x); // 3
        switch (c) { case 0 -> a = 1; case 1 -> a = 2; case 2 -> a = 3; default -> a = 4; } if (c == 1) see(a); // 2
        switch (c) { case 0 -> a = 1; case 1 -> a = 2; case 2 -> a = 3; case 3 -> a = 9; default -> a = 4; } see(a); // 1..9
        see(switch (c) { case 0 -> -1; case 1 -> 2; case 2 -> 3; case 3 -> b & 31; default -> 4; }); // -1..31
        see(7 + switch (c) { case 0 -> 1; case 1 -> 2; case 2 -> 3; case 3 -> 9; default -> 4; }); // 8..16
        switch (b) { case 0 -> a = c + 1; case 1 -> a = c + 2; case 2 -> a = c + 3; case 3 -> a = c + 9; default -> a = c + 4; } see(a > c); // 1
        if (a != b) { switch (c) { case 0, 1, 2, 3, 4 -> l++; } see(a == b); } // 0
        if (c > 0 || a != b) { switch (c) { case 0, 1, 2, 3, 4 -> l++; } see(a == b); } // 0..1
        if (a < b) { switch (c) { case 0, 1, 2, 3, 4 -> d++; } see(a < b && d == d || a < b); } // 1
        switch (c) { case 0, 1, 2, 3, 4 -> s = "a"; default -> s = "b"; } see(s != null); // 1
        switch (c) { case 0, 1, 2, 3, 4 -> s = "a"; default -> s = null; } see(s != null); // 0..1
        f = 1; switch (c) { case 0, 1, 2, 3, 4 -> g = 2; } see(f); // 1
        f = 1; switch (c) { case 0 -> f = 2; case 1 -> f = 3; case 2 -> f = 4; case 3 -> f = 5; } see(f); // min..max
        f = 1; g = 1; switch (c) { case 0, 1 -> f = 2; case 2, 3 -> { g = 2; g = 3; } } see(g); // min..max
        f = 1; switch (c) { case 0, 1, 2, 3, 4 -> Thread.yield(); } see(f); // min..max
        """);
  }

  @Test
  void aLoopKeepsWhatHoldsByInduction() {
    assertRanges(
        """
        static int f, g;
        """,
        """
        for (int i = 0; i < 10; i++) see(i); // 0..9
        for (int i = 10; i > 0; i--) see(i); // 1..10
        int i = 0; while (i < 10) i++; see(i); // 10
        int i = 0; while (i <= 10) i++; see(i); // 11
        int i = 10; while (i >= 0) i--; see(i); // -1
        int i = 0; while (10 > i) i++; see(i); // 10
        int i = 0; while (i < 10) i += 3; see(i); // 10..max
        int i = 5; do { i++; } while (i < 10); see(i); // 10
        int i = 0; while (i < v.length) i++; see(i == v.length); // 1
        int i = 0, n = 0; while (i < v.length) { if (v[i++] > 0) n++; } see(n <= i); // 1
        int i = 0, n = 0; while (i < v.length) { if (v[i++] > 0) n += 2; } see(n <= i); // 0..1
        int x = 5; for (int i = 0; i < 3; i++) x = x > 0 ? x - 1 : 0; see(x); // 0..5
        for (int i = 0; i < 4; i++) for (int j = i; j < 4; j++) see(j - i); // 0..3
        int x = 7; for (int i = 0; i < 3; i++) a++; see(x); // 7
        s = "a"; for (int i = 0; i < 3; i++) s = s.trim(); see(s != null); // 1
        s = "a"; for (int i = 0; i < 3; i++) s = t; see(s != null); // 0..1
        for (long i = 0; i < 3; i++) { d++; see(i); } // 0..2
        int x = 0, y = 0, z = 0; for (int i = 0; i < 5; i++) { x = y; y = z; z = a; } see(x); // min..max
        f = 1; for (int i = 0; i < 3; i++) g = i; see(f); // 1
        f = 1; for (int i = 0; i < 3; i++) { see(f); f = 2; } // min..max
        f = 1; for (int i = 0; i < 3; i++) { a = f; f = 2; } see(f); // min..max
        see(3 + switch (c) { default -> { int i = 0; while (i < 3) i++; yield i; } }); // min..max
        """);
  }

  @Test
  void aHandlerKnowsEachValueThatALocalMayHave() {
    assertRanges(
        """
        static int f;
        """,
        """
        int x = 1; try { a = v[0]; x = 2; a = v[1]; x = 3; } catch (RuntimeException r) { see(x); } // 1..2
        int x = 1; try { x++; a = v[0]; } catch (RuntimeException r) { see(x); } // 1..2
        int x = 1; try { x = 5; a = v[0]; } finally { b = x; } see(b); // 5
        try { a = v[0]; } catch (RuntimeException r) { see(r != null); } // 1
        f = 1; try { f = 2; a = v[0]; } catch (RuntimeException r) { see(f); } // min..max
        try { a = v[b]; see(b); } catch (RuntimeException r) { } // 0..2147483646
        try { a = v[b]; } catch (RuntimeException r) { } see(b); // min..max
        """);
  }

  @Test
  void aCheckThatPassedIsKnown() {
    assertRanges(
        """
        int x = v[a]; see(a < v.length); // 1
        v[a] = 1; see(v != null); // 1
        int x = v.length; see(v != null); // 1
        int x = b / a; see(a == 0); // 0
        int x = b % a; see(a == 0); // 0
        long x = m / l; see(l == 0); // 0
        long x = m % l; see(l == 0); // 0
        int x = b * a; see(a == 0); // 0..1
        int[] x = new int[(byte) a]; see(x.length); // 0..127
        String[] x = new String[3]; see(x.length); // 3
        see(new int[2][3].length); // 2
        int[] x = new int[3]; see(x[3]); // never
        int[] x = new int[3]; see(x[-1]); // never
        synchronized (v) { see(v != null); } // 1
        Objects.requireNonNull(s); see(s != null); // 1
        see(Objects.requireNonNull(s, "s") == s); // 1
        see(new byte[] {1}[0]); // -128..127
        see(s.toCharArray()[0]); // 0..65535
        see((new short[1])[0]); // -32768..32767
        """);
  }
}
