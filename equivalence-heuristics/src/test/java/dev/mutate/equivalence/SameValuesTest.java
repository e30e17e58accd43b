package dev.mutate.equivalence;

import static dev.mutate.equivalence.Branches.assertBranches;

import org.junit.jupiter.api.Test;

/** When two expressions are taken to be one value. */
class SameValuesTest {
  @Test
  void anIdentityOfWholeNumbersIsKnown() {
    assertBranches(
        """
        int x = 0; see(p ? a + x : a); // alike
        int x = 0; see(p ? x + a : a); // alike
        int x = 0; see(p ? x - a : -a); // alike
        int x = 0; see(p ? x - a : a); // kept
        int x = 0; see(p ? x << a : 0); // alike
        see(p ? a * 0 : 0); // alike
        see(p ? a * 1 : a); // alike
        see(p ? a * -1 : -a); // alike
        see(p ? a * 2 : a); // kept
        see(p ? a / -1 : -a); // alike
        see(p ? a % 1 : 0); // alike
        see(p ? a % -1 : 0); // alike
        see(p ? a % 2 : 0); // kept
        see(p ? a << 32 : a); // alike
        see(p ? l << 32 : l); // kept
        see(p ? l >> 64 : l); // alike
        see(p ? a >>> 32 : a); // alike
        see(p ? a >>> 1 : a); // kept
        see(p ? l & 0 : 0); // alike
        see(p ? a & -1 : a); // alike
        see(p ? (c & 65535) * a : c * a); // alike
        see(p ? c & 32767 : c); // kept
        see(p ? c & 65536 : c); // kept
        see(p ? a | 0 : a); // alike
        see(p ? a ^ 1 : a); // kept
        see(p ? a ^ a : 0); // alike
        see(p ? a ^ b : 0); // kept
        see(p ? a | a : a); // alike
        see(p ? a | b : a); // kept
        see(p ? Math.max(l, l) : l); // alike
        see(p ? -(-a) : a); // alike
        long x = 1L << 62; see(p ? l & (x - 1) : l); // kept
        see(p ? a * b : b * a); // alike
        see(p ? a * b : b * c); // kept
        see(p ? a * b : c * a); // kept
        see(p ? a << b : b << a); // kept
        see(p ? 3 ^ a : a ^ 3); // alike
        see(p ? (byte) (a + 256) : (byte) a); // alike
        see(p ? (byte) (a + 128) : (byte) a); // kept
        see(p ? (byte) (a * 256) : (byte) a); // kept
        see(p ? (char) (c & 7) : c & 7); // alike
        """);
  }

  @Test
  void sumsAreEqualEvenIfTheyOverflow() {
    assertBranches(
        """
        see(p ? a + 1 + 2 : a + 3); // alike
        see(p ? a + 1 - 1 : a); // alike
        see(p ? a + 1 + 2 : a + 2); // kept
        see(p ? a - b + b : a); // alike
        see(p ? b + (a - b) : a); // alike
        see(p ? a - b + c : a); // kept
        see(p ? a + b - a : b); // alike
        see(p ? a + a : a * 2); // alike
        see(p ? a + a : a * 3); // kept
        see(p ? (a + 1) * 3 + b : a * 3 + 3 + b); // alike
        see(p ? a + -b : a - b); // alike
        see(p ? a + -b : a + b); // kept
        see(p ? a - (b - 2) : a - b + 2); // alike
        see(p ? a * b + c : a * c + b); // kept
        see(p ? l + m - 1 : m - 1 + l); // alike
        see(p ? a * 65536 * 65536 + b : b); // alike
        see(p ? l * 65536 * 65536 + m : m); // kept
        if (a == b) see(p ? a * c : b * c); // alike
        if (a == b + 2) see(p ? a + c : b + c + 2); // alike
        if (a == b + 2) see(p ? a + c : b + c - 2); // kept
        if (a + b == 7) see(p ? 7 - b : a); // alike
        if (a + b == 7) see(p ? 8 - b : a); // kept
        if (a - b == c) see(p ? a - c : b); // alike
        if (l + m == 7) see(p ? 7 - m : l); // alike
        if (a + b == 7 && b + c == 9) see(p ? a + 2 : c); // alike
        if (a * 2 == b * 2) see(p ? a + c : b + c); // kept
        if (a + b <= 7) see(p ? 7 - b : a); // kept
        if (a - b > 0 && a - c == 3) see(p ? a - b + c : a); // kept
        if (c - b > 0) see(p ? a + b : c); // kept
        """);
  }

  @Test
  void floatsHaveFewerIdentities() {
    assertBranches(
        """
        see(p ? d * 1 : d); // alike
        see(p ? 1 * d : d); // alike
        see(p ? d / 1 : d); // alike
        see(p ? 1 / d : d); // kept
        see(p ? d * 2 : d); // kept
        see(p ? d - 0.0 : d); // alike
        see(p ? d - -0.0 : d); // kept
        see(p ? d + 0.0 : d); // kept
        see(p ? a + 0.0 : a); // alike
        see(p ? a + 1.0 : a); // kept
        see(p ? (float) d + 0.0 : (float) d); // kept
        see(p ? d % 1 : d); // kept
        see(p ? d - d : 0); // kept
        see(p ? -(-d) : d); // alike
        double x = 1.5; see(p ? -x : -1); // kept
        int x = 2; see(p ? (double) x : 2.0); // alike
        int x = 2; float y = p ? x : 2f; see(y); // alike
        if (d == 2) see(p ? d : 2); // alike
        if (d == 0) see(p ? d : 0); // kept
        if (d == e) see(p ? d : e); // kept
        if (d <= 2) see(p ? d : 2); // kept
        """);
  }

  @Test
  void aNewObjectIsLikeAnotherMadeInTheSameWay() {
    assertBranches(
        """
        static class Box {}
        """,
        """
        see(p ? new int[2] : new int[2]); // alike
        see(p ? new int[2] : new int[3]); // kept
        see(p ? new int[2] : new long[2]); // kept
        see(p ? new String[2] : new Object[2]); // kept
        see(p ? new int[2][2] : new int[2][2]); // alike
        see(p ? new int[2][2] : new int[2][3]); // kept
        see(p ? new int[] {a, 1} : new int[] {a, 1}); // alike
        see(p ? new int[] {a, 1} : new int[] {1, a}); // kept
        int[] x = new int[1], y = new int[1]; see(p ? x : y); // kept
        if (p) { int[] x = {a, b}; } // alike
        int[] x = new int[1]; if (p) x[0] = 1; see(x); // kept
        int[] x; if (p) (x = new int[1])[0] = 1; else x = new int[1]; see(x); // kept
        if (p) (new int[1])[1] = 1; // kept
        if (p) (new int[1])[-1] = 1; // kept
        if (p) (new int[c])[0] = 1; // kept
        int[] x = new int[1]; if (p) b = x[0] = 1; see(x); // kept
        int[] x = new int[1]; see(Arrays.copyOf(x, p ? x[0] = 1 : 1)); // kept
        if (v.length > 0) see(Arrays.copyOf(v, p ? v[0] = 1 : 1)); // kept
        int[] x = new int[1]; if (p) b = x[1] = 1; // kept
        see(p ? (Integer) a : (Integer) a); // alike
        see(p ? (Object) (Integer) 1 : (Object) (Long) 1L); // kept
        see(p ? s + a : s + a); // alike
        see(p ? s + "a" : s + "b"); // kept
        see(p ? s.trim() : s.strip()); // kept
        see(p ? "a" : "b"); // kept
        see(p ? String.class : Object.class); // kept
        see(p ? Boolean.TRUE : Boolean.FALSE); // kept
        see(p ? Collections.emptyList() : Collections.emptySet()); // kept
        if (v != null) see(p ? v.clone() : v.clone()); // alike
        if (v != null && w != null && v.length == w.length) see(p ? v.clone() : w.clone()); // kept
        see(p ? Arrays.copyOf(v, 1) : Arrays.copyOf(w, 1)); // kept
        see(p ? Math.sqrt(d) : Math.sqrt(d)); // alike
        see(p ? Math.sqrt(d) : Math.floor(d)); // kept
        see(p ? Math.min(d, e) : Math.max(d, e)); // kept
        see(p ? Integer.parseInt(s) : Integer.parseInt(s)); // alike
        see(p ? Integer.parseInt(s) : Integer.parseInt(t)); // kept
        if (s != null && t != null) see(p ? s.startsWith(t) : s.endsWith(t)); // kept
        """);
  }

  @Test
  void aStringMayComeBackUnchanged() {
    assertBranches(
        """
        if (s != null) see(p ? s.substring(0) : s); // alike CONTRACTS
        if (s != null) see(p ? s.substring(0, s.length()) : s); // alike CONTRACTS
        if (s.length() > 1) see(p ? s.substring(1) : s); // kept
        if (s.length() > 1) see(p ? s.substring(0, 1) : s); // kept
        if (s.length() > 0) see(p ? s.substring(1, 1) : ""); // alike CONTRACTS
        if (s.length() >= c) see(p ? s.substring(c, c) : ""); // alike CONTRACTS
        if (s != null) see(p ? s.substring(s.length()) : ""); // alike CONTRACTS
        if (s != null) see(p ? s.substring(1, 1) : ""); // kept
        if (s.length() > a) see(p ? s.substring(a, a) : ""); // kept
        if (s != null) see(p ? s.concat("") : s); // alike
        if (s != null) see(p ? s.concat("a") : s); // kept
        if (s != null) see(p ? "".concat(s) : s); // alike IDENTITY
        if (s != null) see(p ? "a".concat(s) : s); // kept
        see(p ? "".concat(s) : s); // kept
        String: if (s.isEmpty() && p) return s; return ""; // alike IDENTITY
        String: if (p) return ""; return ""; // alike
        String: if (s.length() < 2 && p) return s; return ""; // kept
        Object: if (s.isEmpty() && p) return s; return ""; // kept
        """);
  }
}
