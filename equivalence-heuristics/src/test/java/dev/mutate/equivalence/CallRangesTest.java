package dev.mutate.equivalence;

import static dev.mutate.equivalence.Ranges.assertRanges;

import org.junit.jupiter.api.Test;

/** What is known after a call, by contract or by the code of the project. */
class CallRangesTest {
  @Test
  void stringsKeepTheirContracts() {
    assertRanges(
        """
        see("abc".length()); // 3
        see(s.length()); // 0..max
        if (s.isEmpty()) see(s.length()); // 0
        if (!s.isEmpty()) see(s.length()); // 1..max
        if (s.length() == 0) see(s.isEmpty()); // 1
        if (s.length() > 0) see(s.isEmpty()); // 0
        if (s.equals("ab")) see(s.length()); // 2
        if (s.length() == 1) see(s.equals("ab")); // 0
        if (s.length() == 3) see(s.equals("ab")); // 0
        if (s.length() == 2) see(s.equals("ab")); // 0..1
        see(s.equals(s)); // 1
        see(s.toString() == s); // 1
        if (s.startsWith("ab")) see(s.length()); // 2..max
        if (s.contains("a") && !s.equals("a")) see(s.length()); // 2..max
        if (s.endsWith("a") && !"a".equals(s)) see(s.length()); // 2..max
        if (s.startsWith("a", 0)) see(s.length()); // 0..max
        CharSequence x = s; if (s.contains(new StringBuilder())) see(s.length()); // 0..max
        s.startsWith(t); see(t != null); // 1
        s.charAt(3); see(s.length()); // 4..max
        see(s.charAt(a)); // 0..65535
        see(s.toCharArray().length == s.length()); // 1
        see(s.trim() != null && s.repeat(2) != null && (s + a) != null); // 1
        see(Character.getName(c) != null); // 0..1
        see("abc".indexOf(c)); // -1..2
        see("abc".indexOf(s)); // -1..3
        see("abc".indexOf("b")); // -1..2
        int x = s.indexOf('a', 1); if (x >= 0) see(x); // 1..2147483646
        int x = s.indexOf(t, 1); if (x >= 0) see(x); // 0..max
        int x = s.lastIndexOf(t, 1); if (x >= 0) see(x); // 0..1
        see(s.lastIndexOf(t, -5)); // -1..max
        see(s.substring(1, 3).length()); // 2
        s.substring(2); see(s.length()); // 2..max
        s.substring(a, 2); see(a); // 0..2
        see("abc".substring(a).length()); // 0..3
        see(s.concat("") == s); // 1
        """);
  }

  @Test
  void containersKeepTheirContracts() {
    assertRanges(
        """
        see(list.size()); // 0..max
        if (list.isEmpty()) see(list.size()); // 0
        list.get(2); see(list.size()); // 3..max
        Map<Integer, Integer> x = Map.of(); x.get(2); see(x.size()); // 0..max
        if (list.size() == 2) { list.add(1); see(list.size()); } // 0..max
        if (list.size() == 2) see(list.iterator().hasNext()); // 1
        if (list.size() == 0) see(list.iterator().hasNext()); // 0
        if (list.size() == 1) { var x = list.iterator(); x.next(); see(x.hasNext()); } // 0..1
        see(list.listIterator().hasNext()); // 0..1
        CharSequence x = new StringBuffer(s); x.charAt(1); see(x.length()); // 2..max
        BitSet x = new BitSet(); if (x.isEmpty()) see(x.size()); // min..max
        see(new StringBuilder().length()); // 0
        see(new StringBuilder(c).toString().length()); // 0
        see(new StringBuilder(s).length()); // 0..max
        see(new StringBuilder().append(a).length()); // 0..max
        see(new StringBuilder().append(list).length()); // 0..max
        see(new StringBuilder().insert(0, a).length()); // 0..max
        var x = new StringBuilder(s); x.charAt(1); see(x.length()); // 2..max
        var x = new StringBuilder(); see(x.append(a) == x && x.append(s) == x && x.reverse() == x); // 1
        see(v.clone().length == v.length); // 1
        see(Arrays.copyOf(v, 3).length); // 3
        see(Arrays.copyOfRange(v, 1, 3).length); // 0..max
        see(java.lang.reflect.Array.getLength(v) == v.length); // 1
        java.lang.reflect.Array.newInstance(int.class, (byte) a); see((byte) a); // 0..127
        see(Collections.emptyList() == Collections.emptyList() && Optional.empty() != null); // 1
        see(Integer.valueOf(127) == Integer.valueOf(127) && Boolean.valueOf(true) == Boolean.TRUE); // 1
        see(Integer.valueOf(128) == Integer.valueOf(128)); // 0..1
        see(Boolean.valueOf(false) == Boolean.FALSE); // 1
        Runnable x = () -> {}; see(x != null && String.class != null); // 1
        """);
  }

  @Test
  void aReadGivesWhatWasStoredUnlessSomethingMayHaveChangedIt() {
    assertRanges(
        """
        static int f, g;
        static volatile int shared;
        static byte small;
        static final int FIXED = "a".length();
        static class Box { int x, y; final int z = "a".length(); }
        static class Sub extends Box {}
        static class Library { static int x; }
        """,
        """
        f = 1; g = 2; see(f); // 1
        f = 1; Thread.yield(); see(f); // min..max
        f = 1; a = shared; see(f); // min..max
        f = 1; shared = 2; see(f); // min..max
        f = 1; Library.x = 2; see(f); // min..max
        f = 1; synchronized (v) { see(f); } // min..max
        shared = 1; see(shared); // min..max
        see(small); // -128..127
        f = 1; s.repeat(1); Math.sqrt(d); s += a; Runnable x = () -> {}; new Object(); see(f); // 1
        f = 1; Math.random(); see(f); // min..max
        f = 1; String.valueOf(list); see(f); // min..max
        f = 1; Objects.requireNonNull(s, () -> "s"); see(f); // min..max
        f = 1; new StringBuilder().append(s).append(a).setLength(0); see(f); // 1
        f = 1; new StringBuilder().append(list); see(f); // min..max
        if (FIXED == 1) { Thread.yield(); see(FIXED); } // 1
        Box x = new Box(); if (x.z == 1) { Thread.yield(); see(x.z); } // 1
        Box x = new Box(), y = new Box(); x.x = 1; y.y = 2; see(x.x); // 1
        Box x = new Box(), y = new Box(); x.x = 1; y.x = 2; see(x.x); // min..max
        Sub x = new Sub(); x.x = 1; see(((Box) x).x); // 1
        v[a] = 1; see(v[a]); // 1
        v[a] = 1; see(v[b]); // min..max
        v[a] = 1; if (a == b) see(v[b]); // 1
        v[0] = 1; see(w[0]); // min..max
        long[] x = new long[1]; v[0] = 1; x[0] = 2; see(v[0] + x[0]); // 3
        short[] x = new short[1]; x[0] = 2; see(x[0]); // 2
        """);
  }

  @Test
  void smallMethodsAreFollowedAndOthersGiveTheirRange() {
    assertRanges(
        """
        static int twice(int x) { return x * 2; }
        static int second(long x, int y) { return y; }
        static int deep1(int x) { return twice(x); }
        static int deep2(int x) { return deep1(x); }
        static int deep3(int x) { return deep2(x); }
        static int three(int x) { return x == 0 ? 5 : x == 1 ? 6 : x == 2 ? 7 : 8; }
        static int four(int x) { return x == 0 ? 5 : x == 1 ? 6 : x == 2 ? 7 : x == 3 ? 8 : 9; }
        static int viaFour(int x) { return four(x); }
        static int loop(int x) { if (x < 0) return -1; int i = 0; while (i < 9) i++; return i; }
        static int viaLoop(int x) { return loop(x); }
        static int guarded(int x) { try { return x & 1; } catch (Error r) { return 2; } }
        static synchronized long locked(long x) { return x & 3; }
        static String text() { for (int i = 0; i < 3; i++) { } return "a"; }
        static native int absent();
        static class Open { int x; int one() { return 1; } final int two() { return 2; } int get() { return x; } int other() { return x; } }
        static final class Closed extends Open { int other() { return 0; } }
        """,
        """
        see(twice(3)); // 6
        see(second(l, 3)); // 3
        see(deep2(3)); // 6
        see(deep3(3)); // min..max
        see(three(1)); // 6
        see(four(4)); // 9
        see(viaFour(4)); // 5..9
        see(loop(-5)); // -1
        see(loop(5)); // -1..9
        see(viaLoop(-5)); // -1..9
        see(guarded(0)); // 0..2
        see(locked(1)); // 0..3
        see(text() != null); // 1
        see(absent()); // min..max
        see(new Open().one()); // min..max
        see(new Open().two()); // 2
        see(new Closed().one()); // 1
        Open x = new Open(); x.x = 3; see(x.get()); // 3
        Open x = new Open(); x.x = 3; see(x.other()); // min..max
        """);
  }

  @Test
  void onlyAMethodThatWritesMakesTheHeapUnknown() {
    assertRanges(
        """
        static int f, g;
        static volatile int shared;
        static class Box { int x; void open() {} }
        static class Noisy { static int x; static { g++; } static void call() {} }
        static class Quiet { static int x = 3; }
        static class Library { static int x; }
        static int spin() { int i = 0; while (i < 3) i++; return i; }
        static void reads(int[] v, String s) { for (int i = 0; i < spin(); i++) s += g + v[i] + Quiet.x + 123456 + s.length(); }
        static void fails() { for (int i = 0; i > 0; i++) throw new IllegalStateException("no"); }
        static void readsField(Box box) { for (int i = 0; i < box.x; i++) { } }
        static void writes() { for (int i = 0; i < 9; i++) g++; }
        static void writesField(Box box) { for (int i = 0; i < 9; i++) box.x++; }
        static void callsWriter() { for (int i = 0; i < 9; i++) writes(); }
        static void stores(int[] v) { for (int i = 0; i < 9; i++) v[0] = 1; }
        static void storesShort(short[] v) { for (int i = 0; i < 9; i++) v[0] = 1; }
        static void locks(Object o) { synchronized (o) { } }
        static void readsShared() { for (int i = 0; i < shared; i++) { } }
        static void readsNoisy() { for (int i = 0; i < Noisy.x; i++) { } }
        static void callsNoisy() { for (int i = 0; i < 9; i++) Noisy.call(); }
        static void readsLibrary() { for (int i = 0; i < Library.x; i++) { } }
        static void callsOpen(Box box) { for (int i = 0; i < 9; i++) box.open(); }
        static void makesLambda() { for (int i = 0; i < 9; i++) { IntSupplier x = () -> 1; } }
        static void wraps(Throwable cause) { for (int i = 0; i < 9; i++) new RuntimeException(cause); }
        """,
        """
        f = 1; reads(v, s); see(f); // 1
        f = 1; fails(); see(f); // 1
        Box x = new Box(); f = 1; readsField(x); see(f); // 1
        f = 1; writes(); see(f); // min..max
        Box x = new Box(); f = 1; writesField(x); see(f); // min..max
        f = 1; callsWriter(); see(f); // min..max
        f = 1; stores(v); see(f); // min..max
        f = 1; storesShort(new short[1]); see(f); // min..max
        f = 1; locks(v); see(f); // min..max
        f = 1; readsShared(); see(f); // min..max
        f = 1; readsNoisy(); see(f); // min..max
        f = 1; callsNoisy(); see(f); // min..max
        f = 1; readsLibrary(); see(f); // min..max
        Box x = new Box(); f = 1; callsOpen(x); see(f); // min..max
        f = 1; makesLambda(); see(f); // min..max
        f = 1; wraps(null); see(f); // min..max
        """);
  }

  @Test
  void aPrivateMethodGetsOnlyWhatItsCallersPass() {
    assertRanges(
        """
        one(3); one(5); } private static void one(int x) { see(x); // 3..5
        two(d, 3, 7); } private static void two(double z, int x, long y) { see(x); // 3
        if (a < b) ordered(a, b); } private static void ordered(int x, int y) { see(x < y); // 1
        if (a < v.length) index(v, a); } private static void index(int[] x, int y) { see(y < x.length); // 1
        text("ab"); } private static void text(String x) { see(x.length()); // 2
        new Cases().own(3, 4); } private void own(int x, int y) { see(x); // 3
        open(3); } static void open(int x) { see(x); // min..max
        marked(3); } @Deprecated private static void marked(int x) { see(x); // min..max
        named(3); s = "named"; } private static void named(int x) { see(x); // min..max
        handed(3); IntConsumer x = Cases::handed; } private static void handed(int x) { see(x); // min..max
        } private static void unused(int x) { see(x); // min..max
        if (c < 0) unreached(3); } private static void unreached(int x) { see(x); // min..max
        eight(1, 2, 3, 4, 5, 6, 7, 8); } private static void eight(int q, int r, int s, int t, int u, int v, int w, int x) { see(x); // 8
        nine(1, 2, 3, 4, 5, 6, 7, 8, 9); } private static void nine(int q, int r, int s, int t, int u, int v, int w, int x, int y) { see(x); // min..max
        """);
  }
}
