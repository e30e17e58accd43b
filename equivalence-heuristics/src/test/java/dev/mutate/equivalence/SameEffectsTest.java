package dev.mutate.equivalence;

import static dev.mutate.equivalence.Branches.assertBranches;

import org.junit.jupiter.api.Test;

/** When two branches are taken to do the same. */
class SameEffectsTest {
  @Test
  void whatMayThrowIsAnEffect() {
    assertBranches(
        """
        static class Box { int x; }
        """,
        """
        if (p) b = a / 2; // alike
        if (p) b = 2 / a; // kept
        if (p) l = 2 % l; // kept
        if (p) d = 2 / d; // alike
        if (p) b = v.length; // kept
        if (v != null && p) b = v.length; // alike
        if (v.length > 0 && p) b = v[0]; // alike
        if (v != null && p) b = v[0]; // kept
        if (v.length > a && p) b = v[a]; // kept
        if (p) v = new int[c]; // alike
        if (p) v = new int[(byte) a]; // kept
        if (p) { int[][] x = new int[1][(byte) a]; } // kept
        Object o = list; if (p) s = (String) o; // kept
        Object o = list; if (o instanceof String && p) s = (String) o; // alike
        Object o = null; if (p) s = (String) o; // alike
        Object o = s; t = (String) o; if (p) t = (String) o; // alike
        if (p) Integer.parseInt(s); // kept
        Integer.parseInt(s); if (p) Integer.parseInt(s); // alike
        if (p) Math.abs(d); // alike
        if (p) Math.addExact(a, b); // kept
        if (p) Integer.valueOf(s); // kept
        if (p) Integer.valueOf(a); // alike
        if (p) System.lineSeparator(); // kept
        if (p) s.length(); // kept
        if (s != null && p) s.indexOf(c); // alike
        if (s != null && p) s.indexOf(t); // kept
        if (s != null && p) s.equals(list); // alike
        if (p) Arrays.copyOf(v, 1); // kept
        if (p) java.lang.reflect.Array.getLength(s); // kept
        if (p) java.lang.reflect.Array.newInstance(void.class, 1); // kept
        if (p) synchronized (v) { } // kept
        Box x = a > 0 ? new Box() : null; if (p) b = x.x; // kept
        """);
  }

  @Test
  void effectsMustAgreeInKindOperandsAndOrder() {
    assertBranches(
        """
        static int f, g;
        static void stop() { throw new IllegalStateException(); }
        """,
        """
        if (p) see(a); else see(a); // alike
        if (p) see(a); else see(b); // kept
        if (p) see(a); // kept
        if (p) { see(a); see(b); } else { see(b); see(a); } // kept
        if (p) { b = a; see(b); } else { see(a); } // alike
        if (p) { see(a); b = 1; } else { see(a); b = 2; } see(b); // kept
        if (p) f = a; else g = a; // kept
        if (p) f = f; // alike
        if (v.length > 0 && p) v[0] = v[0]; // alike
        if (v.length > 1 && p) v[0] = v[1]; // kept
        if (p) stop(); // kept
        if (p) return; // alike
        if (p) return; see(a); // kept
        int: if (p) return a; return b; // kept
        long: if (p) return l; return l; // alike
        Error x = new Error(), y = new Error("y"); if (p) throw x; throw x; // alike
        Error x = new Error(), y = new Error("y"); if (p) throw x; throw y; // kept
        Error x = null; if (p) throw x; throw x; // kept
        int x = 0; if (p) a = 1 / x; else a = 2 / x; see(a); // alike
        if (p) { if (a > 0) see(1); } else { if (a >= 1) see(1); } // alike
        if (p) { if (a > 0) see(1); } else { if (a >= 0) see(1); } // kept
        if (p) { if (a > 0) see(1); } else { if (a > 1) see(1); } // kept
        if (p) { switch (a) { case 1: see(1); } } else if (a == 1) see(a); // alike
        if (p) { try { b = 1 / a; } catch (RuntimeException r) { } } else b = 1 / a; // kept
        try { if (p) b = 1 / a; else b = 2 / a; } catch (RuntimeException r) { } // alike
        try { if (p) { b = 1; see(1 / a); } else { b = 2; see(1 / a); } } catch (RuntimeException r) { see(b); } // kept
        """);
  }

  @Test
  void loopsAreFollowedForAFewTurns() {
    assertBranches(
        """
        if (p) for (int i = 0; i < 3; i++) b++; // alike
        if (p) for (int i = 0; i < 4; i++) b++; // kept
        if (p) { for (int i = 0; i < 2; i++) see(i); } else { see(0); see(1); } // alike
        for (int i = 0; i < c; i++) { if (p) continue; b = i; } // alike
        for (int i = 0; i < 5; i++) { if (p) continue; b = i; } see(b); // kept
        for (int i = 0; i < 5; i++) { if (p) break; see(i); } // kept
        int i = 0; while (i < 5) { if (p) { i++; continue; } a = i * 2; i++; } // alike
        int i = 0; while (i < 5) { if (p) i++; else { i++; continue; } a = i * 2; } // alike
        """);
  }

  @Test
  void doingNothingToAContainerIsNoEffect() {
    assertBranches(
        """
        var x = new StringBuilder(s); if (p) x.append(""); see(x); // alike
        var x = new StringBuilder(s); if (p) x.append(t); see(x); // kept
        var x = new StringBuilder(s); if (p) x.append(a); see(x); // kept
        var x = new StringBuilder(s); if (p) x.append(s, 0, 0); see(x); // kept
        var x = new StringBuilder(); if (s != null && p) x.append(s, 0, 0); see(x); // alike
        var x = new StringBuilder(); if (s == null) return; if (p) x.append(s, 0, s.length()); else x.append(s); see(x); // alike
        var x = new StringBuilder(); if (s.isEmpty()) return; if (p) x.append(s, 1, s.length()); else x.append(s); see(x); // kept
        var x = new StringBuilder(); if (s.isEmpty()) return; if (p) x.append(s, 0, 1); else x.append(s); see(x); // kept
        var x = new StringBuilder(s); if (p) x.setLength(x.length()); see(x); // alike
        var x = new StringBuilder(s); if (p) x.setLength(0); see(x); // kept
        var x = new StringBuilder(s); if (p) x.delete(0, 0); see(x); // alike
        var x = new StringBuilder(s); if (p) x.delete(0, 1); see(x); // kept
        var x = new StringBuilder(s); if (p) x.reverse(); see(x); // kept
        var x = new StringBuilder(s); if (x.length() > 1) see(p ? x.charAt(0) : x.charAt(1)); // kept
        if (v != null && p) Arrays.fill(v, 0, 0, 7); // alike
        if (p) Arrays.fill(v, 0, 0, 7); // kept
        if (v != null && p) Arrays.fill(v, 0, 1, 7); // kept
        if (v != null && p) Arrays.fill(v, 0); // kept
        if (v != null && w != null && p) System.arraycopy(v, 0, w, 0, 0); // alike CONTRACTS
        if (v != null && w != null && p) System.arraycopy(v, 0, w, 0, 1); // kept
        if (v != null && w != null && p) System.arraycopy(v, 1, w, 0, 0); // kept
        if (v != null && w != null && p) System.arraycopy(v, 0, w, 1, 0); // kept
        if (list != null && p) list.size(); // alike CONTRACTS
        if (list != null && p) list.clear(); // kept
        if (list.size() > 1) see(p ? list.get(0) : list.get(1)); // kept
        """);
  }

  @Test
  void aCapacityMayChangeIfItCannotBeNegative() {
    assertBranches(
        """
        if (p) new ArrayList<>(); // alike
        if (p) new HashMap<>(); // kept
        if (p) new ArrayList<>(c); // alike CAPACITY
        if (p) new ArrayList<>(0); // alike CAPACITY
        if (p) new ArrayList<>((byte) a); // kept
        if (p) new ArrayList<>(list); // kept
        if (v != null && p) new ArrayList<>(v.length * 2 + 1); // alike CAPACITY
        if (v != null && p) new ArrayList<>(v.length * 1024); // alike CAPACITY
        if (v != null && p) new ArrayList<>(v.length * 1025); // kept
        if (v != null && p) new ArrayList<>(v.length + (byte) a); // kept
        if (v != null && p) new ArrayList<>(v.length - 1); // kept
        if (v.length > 0 && p) new ArrayList<>((v.length - 1) * 2); // alike CAPACITY
        if (v.length >= c && p) new ArrayList<>((v.length - c) * 2); // alike CAPACITY
        if (v != null && p) new ArrayList<>((v.length - c) * 2); // kept
        if (a > 0 && a < 9999 && p) new ArrayList<>((a - 1) * v.length); // kept
        if (v != null && p) new ArrayList<>(v.length << 10); // alike CAPACITY
        if (v != null && p) new ArrayList<>(v.length << 11); // kept
        if (p) new ArrayList<>((byte) a << 1); // kept
        var x = new StringBuilder(s); if (p) x.ensureCapacity(c); // alike CAPACITY
        var x = new ArrayList<>(list); if (p) x.trimToSize(); // alike CAPACITY
        """);
  }

  @Test
  void usingAClassIsAnEffectIfItsInitializerReachesOutside() {
    assertBranches(
        """
        static int count;
        static class Plain { static int x; static void load() {} static int get() { return 1; } }
        static class Constants { static int x = make(); static Integer y = 3; static Object z = new Object(); static int make() { return x + 1; } }
        static class Writing { static int x; static { count++; } static void load() {} static int get() { return 1; } }
        static class Calling { static int x = Plain.get(); }
        static class Parsing { static int x = Integer.valueOf("1"); }
        static class Indirect { static int x = make(); static int make() { return count; } }
        static class Foreign { static int x; static { if (x > 0) make(); } static native int make(); }
        static class Virtual { static int x = new Virtual().make(); int make() { return 1; } }
        static class Heir extends Writing { static int y; }
        static class Library { static int x; }
        static class Adopted extends Library { static int y; }
        static class Listed implements java.io.Serializable { static int x; }
        """,
        """
        if (p) a = Plain.x; // alike
        if (p) Plain.load(); // alike
        if (p) a = Constants.x; // alike
        if (p) a = Listed.x; // alike
        if (p) a = Writing.x; // alike INITIALIZERS
        if (p) Writing.get(); // alike INITIALIZERS
        if (p) Writing.load(); // kept
        Writing.load(); if (p) Writing.load(); // alike
        if (p) a = Calling.x; // alike INITIALIZERS
        if (p) a = Parsing.x; // alike INITIALIZERS
        if (p) a = Indirect.x; // alike INITIALIZERS
        if (p) a = Foreign.x; // alike INITIALIZERS
        if (p) a = Virtual.x; // alike INITIALIZERS
        if (p) a = Heir.y; // alike INITIALIZERS
        if (p) a = Adopted.y; // alike INITIALIZERS
        if (p) a = Library.x; // kept
        count = 1; a = Writing.x; see(p ? count : 1); // alike INITIALIZERS
        } static class Below extends Writing { static void f(boolean p) { if (p) Writing.load(); } // alike
        """);
  }

  @Test
  void whatIsPrivateAndUnreadDoesNotMatter() {
    assertBranches(
        """
        private static int unread, read, named;
        @Deprecated private static int marked;
        static int open;
        static int reads() { return read + "named".length(); }
        @Deprecated static class Marked { private static int x; }
        static class Serial implements java.io.Serializable { private static int x; }
        static class Derived extends Exception { private static int x; }
        static class Open { int x; int get() { return x; } }
        """,
        """
        if (p) unread = a; // alike PRIVATE
        if (p) read = a; // kept
        if (p) named = a; // kept
        if (p) marked = a; // kept
        if (p) open = a; // kept
        if (p) Marked.x = a; // kept
        if (p) Serial.x = a; // kept
        if (p) Derived.x = a; // kept
        dropped(p); } private static int dropped(boolean p) { return p ? 1 : 2; // alike PRIVATE
        wide(p); } private static long wide(boolean p) { return p ? 1 : 2; // alike PRIVATE
        see(used(p)); } private static int used(boolean p) { return p ? 1 : 2; // kept
        shown(p); } static int shown(boolean p) { return p ? 1 : 2; // kept
        Open x = new Open(); see(p ? x.get() : x.x); // alike GETTERS
        Open x = new Open(); if (p) unread = x.get(); // alike GETTERS PRIVATE
        } static class Made { final int x; Made(boolean p) { int y = peek(); x = 1; see(p ? y : peek()); } private int peek() { return x; } // kept
        } static class Set { static final int X; static int peek() { return X; } static { int y = peek(); X = 1; boolean p = y > 0 | open > 0; see(p ? y : peek()); } // kept
        """);
  }
}
