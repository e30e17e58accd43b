package dev.mutate.equivalence;

import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A row ends in {@code mutant => rule: reason}. Lines are counted from the row's first. */
class ReasonsTest {
  private static final Pattern LINE = Pattern.compile("(?<=line )\\d+");

  @Test
  void aRangeSaysWhatIsKnownOfTheOperands() {
    assertReasons(
        """
        if (a > 5) see(a < 2); // < became <= => value-range: `a` is at least 6 here, so the test goes the same way in both
        if (a < 0) see(a > 2); // > became >= => value-range: `a` is at most -1 here, so the test goes the same way in both
        if (a > 5 && a <= 9) see(a >= 2); // >= became > => value-range: `a` is between 6 and 9 here, so the test goes the same way in both
        if (a == 5) see(a >= 2); // >= became > => value-range: `a` is always 5 here, so the test goes the same way in both
        if (a >= 0) see(a > 0); // > became != => value-range: `a` is at least 0 here, so the test goes the same way in both
        if (a <= 0) see(a < 0); // < became != => value-range: `a` is at most 0 here, so the test goes the same way in both
        if (a != 2) see(a < 2); // < became <= => value-range: `a` is never equal to 2 here, so the test goes the same way in both
        if (a >= 1 << 30) see(a < 2); // < became <= => value-range: `a` is at least 1073741824 here, so the test goes the same way in both
        if (a > 5 && a <= 1 << 30) see(a < 2); // < became <= => value-range: `a` is at least 6 here, so the test goes the same way in both
        if (a <= -5 && a >= -(1 << 30)) see(a > 2); // > became >= => value-range: `a` is at most -5 here, so the test goes the same way in both
        if (l != Long.MIN_VALUE && l > m) see(l < m); // < became <= => value-range: `l` is always greater than `m` here, so the test goes the same way in both
        if (a < Integer.MAX_VALUE) see(a >= Integer.MAX_VALUE); // >= became > => value-range: `a` is between -2147483648 and 2147483646 here, so the test goes the same way in both
        if (a > -(1 << 30) - 1) see(a <= Integer.MIN_VALUE); // <= became < => value-range: `a` is between -1073741824 and 2147483647 here, so the test goes the same way in both
        if (l < Long.MAX_VALUE) see(l >= Long.MAX_VALUE); // >= became > => value-range: `l` is never at the limit of its type here, so the test goes the same way in both
        if (a < b) see(a > b); // > became >= => value-range: `a` is always less than `b` here, so the test goes the same way in both
        if (a > b) see(a < b); // < became <= => value-range: `a` is always greater than `b` here, so the test goes the same way in both
        if (a <= b) see(a < b); // < became != => value-range: `a` is never greater than `b` here, so the test goes the same way in both
        if (a >= b) see(a > b); // > became != => value-range: `a` is never less than `b` here, so the test goes the same way in both
        if (a == b) see(a >= b); // >= became <= => value-range: `a` is always equal to `b` here, so the test goes the same way in both
        if (a != b) see(a < b); // < became <= => value-range: `a` is never equal to `b` here, so the test goes the same way in both
        if (d < e) see(d > e); // > became >= => value-range: `d` is never at or above `e` here, so the test goes the same way in both
        if (d > e) see(d < e); // < became <= => value-range: `d` is never at or below `e` here, so the test goes the same way in both
        if (s == null) see(s != null); // a != null became false => value-range: `s` is always null here, so the test goes the same way in both
        if (s != null) see(s == null); // a == null became false => value-range: `s` is never null here, so the test goes the same way in both
        if (s != t) see(s == t); // a == b became false => value-range: `s` is never `t` here, so the test goes the same way in both
        if (a > 5) see((p ? a : 7) < (p ? 1 : 2)); // < became <= => value-range: the value that is tested is at least 6 here, so the test goes the same way in both
        int x = p ? 1 : 5; see(x < 3); // < became <= => value-range: `x` is never equal to 3 here, so the test goes the same way in both
        """);
  }

  @Test
  void aFlagIsTrueOrFalse() {
    assertReasons(
        """
        if (!p) return;\\n boolean x = p; if (x) see(1); // x became true => value-range: `x` is always true here, so the test goes the same way in both
        boolean x = false; if (x) see(1); else see(2); // x became false => value-range: `x` is always false here, so the test goes the same way in both
        if (s.length() > 0 && s.isEmpty()) see(1); else see(2); // isEmpty() became false => value-range: `s.isEmpty()` is always false here, so the test goes the same way in both
        if (yes()) see(1); } static boolean yes() { return true; // yes() became true => value-range: `yes()` is always true here, so the test goes the same way in both
        int x = 1; if (x != 0) see(1); // a != b became true => value-range: `x` is always 1 here, so the test goes the same way in both
        """);
  }

  @Test
  void anOperationNamesTheOperandThatMakesItAlike() {
    assertReasons(
        """
        see(a * 1); // * became / => identity-operand: the right operand is 1, and with that both operators give the same value
        int x = 0; see(a + x); // + became - => identity-operand: `x` is always 0 here, and with that both operators give the same value
        see(a << 32); // << became >> => identity-operand: the right operand is 32, a shift uses only a distance's low bits, and with that both operators give the same value
        see(l >>> 64); // >>> became << => identity-operand: the right operand is 64, a shift uses only a distance's low bits, and with that both operators give the same value
        int x = 0; see(x << a); // << became >> => identity-operand: `x` is always 0 here, and with that both operators give the same value
        long x = 0; see(x & x); // & became | => identity-operand: `x` is always 0 here, and with that both operators give the same value
        long x = 0; see(x ^ x); // ^ became & => identity-operand: `x` is always 0 here, and with that both operators give the same value
        see(l & l); // & became | => value-range: `l` is anything and `l` is anything here, and on each path to here both operators give the same
        int x = p ? 1 : -1; see(a * x); // * became / => value-range: `a` is anything and `x` is 1 or -1 here, and on each path to here both operators give the same
        int x = 0; see(-x); // unary - dropped => identity-operand: `x` is always 0 here, and so its own opposite
        int x = p ? 0 : Integer.MIN_VALUE; see(-x); // unary - dropped => identity-operand: `x` is 0 or -2147483648 here, and so its own opposite
        int x = p ? 0 : c, y = p ? a & 7 : 0; see(x << y); // << became >> => value-range: `x` is 0 or between 0 and 65535 and `y` is between 0 and 7 or 0 here, and on each path to here both operators give the same
        """);
  }

  @Test
  void aLoopIsNamedOnlyForItsOwnExit() {
    assertReasons(
        """
        for (int i = 0; i < 9; i++) see(i); // < became != => counting-loop: `i` is between 0 and 9 here, in the loop's first turn and in each later one, so both tests end it at the same turn
        for (int i = 0; c > i; i++) see(i); // > became != => counting-loop: `c` is never less than `i` here, in the loop's first turn and in each later one, so both tests end it at the same turn
        for (int i = 9; i > 0; i--) see(i); // > became != => counting-loop: `i` is between 0 and 9 here, in the loop's first turn and in each later one, so both tests end it at the same turn
        int i = 0; do see(i); while (++i < 9); // < became != => counting-loop: `i` is between 1 and 9 here, in the loop's first turn and in each later one, so both tests end it at the same turn
        for (int i = 0; i != 9; i++) if (c < 70000) see(i); // < became <= => value-range: `c` is between 0 and 65535 here, so the test goes the same way in both
        for (int i = 0; i != 9; i++) if (c > 70000) break; // > became >= => value-range: `c` is between 0 and 65535 here, so the test goes the same way in both
        for (int i = 0; i <= 9; i++) if (i > 20) see(i); // > became >= => value-range: `i` is between 0 and 9 here, so the test goes the same way in both
        for (int i = 0; i < 9; i++) if ((i & 3) > 20) break; // > became >= => value-range: `i & 3` is between 0 and 3 here, so the test goes the same way in both
        for (int i = 0; i <= 9; i++) for (int j = 0; j < i; j++) see(j); // < became != => counting-loop: `j` is never greater than `i` here, in the loop's first turn and in each later one, so both tests end it at the same turn
        """);
  }

  @Test
  void twoBranchesSayHowTheyEnd() {
    assertReasons(
        """
        int: return a > b ? a : b; // > became >= => equal-at-boundary: the tests differ only when `a` equals `b`, and then both branches return the same value
        see(a > b ? a : b); // > became >= => equal-at-boundary: the tests differ only when `a` equals `b`, and then both branches go on with the same values and effects
        see(l > 0 ? l : 0); // > became >= => equal-at-boundary: the tests differ only when `l` equals 0, and then both branches go on with the same values and effects
        if (a > b) b = a;\\n see(b); // > became >= => equal-at-boundary: the tests differ only when `a` equals `b`, and then both branches get to line 2 with the same values and effects
        if (a > 0) { see(a); return; } see(0); // > became >= => equal-at-boundary: the tests differ only when `a` equals 0, and then both branches return with the same effects
        int: if (a > 0) return a; return 0; // > became >= => equal-at-boundary: the tests differ only when `a` equals 0, and then both branches return the same value
        Error x = new Error(); if (a > 0) throw x; throw x; // > became >= => equal-at-boundary: the tests differ only when `a` equals 0, and then both branches throw the same exception
        if (a == 0) see(0); else see(a); // a == b became false => redundant-check: the tests differ only when `a` is 0, and then both branches go on with the same values and effects
        if (s == null) see((Object) null); else see(s); // a == null became false => redundant-check: the tests differ only when `s` is null, and then both branches go on with the same values and effects
        if (a < b) see(a); else see(a); // < became >= => redundant-check: wherever the comparison of `a` with `b` goes the other way, both branches go on with the same values and effects
        if (a != 0) see(a); else see(a); // != became == => redundant-check: wherever the test of `a` goes the other way, both branches go on with the same values and effects
        int: if (p) { if (a == 0) return 1; } if (a == 0) return 1;\\n see(a); return 2; // p became !p => redundant-check: wherever the test of `p` goes the other way, both branches end up with the same values and effects
        see(c > 5 && c >= 6); // && became || => same-outcome: where the first condition leads the two apart, both versions still go on with the same values and effects
        switch (a) { case 1: see(1); break; default: see(a); } // case 1 sent to default => same-outcome: where `a` picks this case, both versions still go on with the same values and effects
        switch (a) { case 1: return; case 2: see(2); break; case 3: return; default: see(a); } // case 2 sent to default => same-outcome: where `a` picks this case, both versions still go on with the same values and effects
        see(c + 5 > -9); // 5 became 6 => same-outcome: where the change gives another value, both versions still go on with the same values and effects
        if (a > 9) see(a > 5); // 5 became 6 => value-range: `a` is at least 10 here, so the test goes the same way in both
        see(a > 5 ? a : 6); // 5 became 6 => redundant-check: wherever the comparison of `a` with 5 goes the other way, both branches go on with the same values and effects
        """);
  }

  @Test
  void aResultAValueOrACallSaysWhyItDoesNotMatter() {
    assertReasons(
        """
        int: int x = 0; return x; // return value became 0 => constant-returned: `x` is always 0 at this return
        boolean: boolean x = true; return x; // return value became true => constant-returned: `x` is always true at this return
        boolean: boolean x = false; return x; // return value became false => constant-returned: `x` is always false at this return
        int[]: if (v == null) return v; throw new Error(); // return value became null => constant-returned: `v` is always null at this return
        double: double x = 0; return x; // return value became 0 => constant-returned: `x` is always that very constant at this return
        String: if (s.isEmpty()) return s; throw new Error(); // return value became "" => constant-returned: `s` is always empty at this return; this assumes that nobody tells equal strings apart by identity
        a = a + b; // + became - => unused-result: nothing reads the value that `a` gets here
        int x = a + b; see(a); // + became - => unused-result: nothing reads the value that `x` gets here
        { int x = a + b; } // + became - => unused-result: nothing reads the value that a local gets here
        a++; // ++ became -- => unused-result: nothing reads the value that `a` gets here
        unread = a + b; } private static int unread; { // + became - => unused-result: no code reads the private field `unread`; this assumes that nothing uses private members by reflection
        see(a); dropped(a, b); } private static int dropped(int x, int y) { return x + y; // + became - => unused-result: every caller of the private `dropped()` drops its result; this assumes that nothing uses private members by reflection
        spare(a); } private static int spare(int x) { int y = x + 1; see(x); return x; // + became - => unused-result: nothing reads the value that `y` gets here
        Math.abs(a); see(a); // call to abs() removed => no-effect: with the arguments that it gets here, `abs()` changes nothing and cannot throw
        if (same == b) same = b; see(a); } static int same; { // assignment to same removed => no-effect: `same` already holds `b` here
        see(a); } static void idle(int a) { Math.abs(a); Math.abs(a); // body removed => no-effect: the body of `idle()` changes nothing, cannot throw, and gives no other result
        see(new ArrayList<>(c * 2)); // * became / => capacity: it only changes how much room the ArrayList sets aside in advance; this assumes that a capacity only affects speed
        var x = new StringBuilder(); see(a); x.trimToSize(); see(x); // call to trimToSize() removed => capacity: it only changes how much room the StringBuilder sets aside in advance; this assumes that a capacity only affects speed
        if (c > 9) new StringBuilder(c); // > became <= => capacity: it only changes how much room the StringBuilder sets aside in advance; this assumes that a capacity only affects speed
        """);
  }

  @Test
  void unreachableCodeNamesWhatStopsEveryInput() {
    assertReasons(
        """
        if (a > 0)\\n if (a < 0)\\n see(a * 3); // * became / => unreachable: no input gets here, since the conditions on the way, up to that on line 2, cannot all go that way
        if (c >= 0)\\n return;\\n see(a * 3); // * became / => unreachable: no input gets here, since the conditions on the way, up to that on line 1, cannot all go that way
        if (c >= 0)\\n see(a);\\n else see(a * 3); // * became / => unreachable: no input gets here, since the conditions on the way, up to that on line 1, cannot all go that way
        stop(); see(a * 3); } static void stop() { throw new Error(); // * became / => unreachable: no input gets here, since `stop()` always throws before
        int x = 0; a = a / x; see(a * 3); // * became / => unreachable: no input gets here, since the code just before always throws
        try { see(a); } finally { if (c > 70000) see(a * 3); } // * became / => unreachable: no input gets here, since the conditions on the way, up to that on line 1, cannot all go that way
        try { b = 1; } finally { see(a * 1); } // * became / => identity-operand: the right operand is 1, and with that both operators give the same value
        """);
  }

  private static void assertReasons(String rows) {
    Table table = Table.of("", rows);
    Map<Mutant, Equivalence> flags =
        table
            .compiled()
            .flags(mutant -> table.rows().stream().anyMatch(row -> isNamed(mutant, row)));
    table.assertEach(
        row ->
            description(row)
                + " => "
                + flags.keySet().stream()
                    .filter(mutant -> isNamed(mutant, row))
                    .map(mutant -> text(flags.get(mutant), row))
                    .collect(Collectors.joining("; ")));
  }

  private static String text(Equivalence flag, Table.Row row) {
    return flag.rule()
        + ": "
        + LINE.matcher(flag.reason())
            .replaceAll(line -> String.valueOf(Integer.parseInt(line.group()) - row.line() + 1));
  }

  private static boolean isNamed(Mutant mutant, Table.Row row) {
    return row.has(mutant) && mutant.description().equals(description(row));
  }

  private static String description(Table.Row row) {
    return row.expected().substring(0, row.expected().indexOf(" => "));
  }
}
