package hints;

import java.util.ArrayList;
import java.util.List;

public class Unnoticed {
  private final List<String> events = new ArrayList<>();
  private int weight;
  private String owner;

  int weight() {
    return weight;
  }

  String owner() {
    return owner;
  }

  int pack(int count, int each) {
    weight = count * each; // hint: math unnoticed | `count * each` becomes `2` instead of `18` where `count` is `6` and `each` is `3` | `weight` (which `Unnoticed.weight()` reads) | In `UnnoticedTest#pack` and 1 more test
    return count;
  }

  int repack(int count) {
    weight = count; // hint: remove-assignment unnoticed | `weight` stays `0` instead of becoming `4`
    return count;
  }

  int record(String event) {
    events.add(event); // hint: remove-unused-call unchecked-call | `events.add(event)` is called, with `"a\u0060\n票"` | the change to `events`
    return 1;
  }

  int claim(String name) {
    setOwner(name); // hint: remove-call unchecked-call | Check that it sets `owner` (which `Unnoticed.owner()` reads)
    check(name); // hint: remove-call unchecked-call | throws `IllegalArgumentException`
    return 2;
  }

  private void setOwner(String name) {
    owner = name;
  }

  private static void check(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("empty");
    }
  }

  int ship(boolean isUrgent) {
    if (isUrgent) { // hint: negate unchecked-absence | Where `isUrgent` is false | calls `events.add("alarm")` at line 52 | No test has a case where `isUrgent` is true
      events.add("alarm");
    }
    return 3;
  }

  int cap(int n) {
    if (n > 9) { // hint: boundary unnoticed | `n > 9` becomes true instead of false where `n` is `9` | the mutant then sets `weight` at line 59
      weight = 99;
    }
    return n;
  }

  int label(Object thing) {
    owner = describe(thing) == thing ? "same" : "other";
    return 4;
  }

  private Object describe(Object thing) {
    return thing; // hint: return-constant unnoticed | returns `null` instead of `[<UnnoticedTest$Touchy>]` | gets there through `Unnoticed.label(Object)`
  }

  int steps(int n) {
    int done = n;
    done++; // hint: increment unnoticed | `done` becomes `6` instead of `8`
    weight = done;
    return n;
  }

  void audit(String who) {
    events.add(who); // hint: empty-body unchecked-method | `Unnoticed.audit(String)` can do nothing at all | group=audit
    events.add("audited"); // hint: remove-unused-call unchecked-method | notice no mutant of `Unnoticed.audit(String)` | group=audit
  }

  int sort(String item) {
    if (isHeavy(item)) {
      events.add(item);
    }
    return 5;
  }

  private static boolean isHeavy(String item) {
    if (item.isEmpty() || item.length() > 3) { // hint: negate unchecked-method | can hide the change, unless `item.length()` is at most `3`
      return true;
    }
    return false; // hint: return-constant not-reached | part of `Unnoticed.isHeavy(String)` | `isHeavy()` is false | where `isHeavy(item)` is true, it calls `events.add(item)`
  }

  Unnoticed red() {
    return this; // hint: return-constant unnoticed | returns the same object | group=chain
  }

  Unnoticed blue() {
    return this; // hint: return-constant unnoticed | group=chain
  }
}
