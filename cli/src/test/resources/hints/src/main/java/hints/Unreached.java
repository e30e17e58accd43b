package hints;

import java.util.List;

public class Unreached {
  static int price(int count, String coupon) {
    if (count > 100) {
      if (coupon != null) {
        return count * 7; // hint: math not-reached | branch at line 7 | `count` is never greater than `100` (the closest seen: `count` is `90`) | `count` is greater than `100` and `coupon` is not null | test=UnreachedTest#price
      }
      return bulk(count);
    }
    return count * 10;
  }

  private static int bulk(int count) {
    return count * 8; // hint: math not-reached | No test runs `Unreached.bulk(int)` | through `Unreached.price(int, String)` | `coupon` is null
  }

  public static boolean isFree(long cents) {
    return cents <= 0; // hint: boundary not-reached | No test runs `Unreached.isFree(long)`. Call it so that `cents` is equal to `0`
  }

  public static int viaDoor(int n) {
    return behindDoor(n);
  }

  private static int behindDoor(int n) {
    return n + 1; // hint: math not-reached | Get there through `Unreached.viaDoor(int)`
  }

  private static int dead(int n) {
    return n + 2; // hint: math not-reached | may be dead code
  }

  static int parse(String text) {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException bad) {
      return -1; // hint: return-constant not-reached | never throws `NumberFormatException`
    }
  }

  static int first(List<Integer> all) {
    return all.get(0); // hint: return-constant not-reached | `all.get(0)` at line 45 always throws first
  }

  static String day(int n) {
    switch (n) { // hint: switch not-infected | never takes `case 2`
      case 1:
        return "one";
      case 2:
        return "two"; // hint: return-constant not-reached | the switch never takes the case at line 53
      default:
        return "many";
    }
  }

  static long count(List<String> words) {
    return words.stream().filter(word -> word.length() > 3).count(); // hint: negate not-reached | the lambda in `Unreached.count`, though it is made in `UnreachedTest#count`
  }

  public static int checked(int n) {
    assert n < 1000;
    return n > 9 ? 0 : n + 1; // hint: math not-reached | Call it so that `n` is at most `9`
  }
}
