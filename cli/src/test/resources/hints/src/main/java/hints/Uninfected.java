package hints;

import java.util.ArrayList;
import java.util.List;

public class Uninfected {
  int level;

  static boolean fits(int size, int limit) {
    return size < limit; // hint: boundary not-infected | `size` is never equal to `limit` (the closest seen: `size` is `9` and `limit` is `10`) | test=UninfectedTest#nearlyFull
  }

  static boolean isLate(long now, long due) {
    return now > due; // hint: boundary not-infected | `now` is `5000000001` and `due` is `5000000000`
  }

  static boolean isWarm(double degrees) {
    return degrees >= 20.5; // hint: boundary not-infected | `degrees` is never equal to `20.5` (the closest seen: `degrees` is `20.75`)
  }

  static boolean isLetter(char c) {
    return c >= 'a'; // hint: boundary not-infected | the closest seen: `c` is `'b'`
  }

  static int total(int net, int tax) {
    return net + tax; // hint: math not-infected | `net + tax` gives the same with `-` | `tax` is not 0
  }

  static int debt(int credit) {
    return -credit; // hint: invert-sign not-infected | `credit` is always 0
  }

  static boolean isOk(String name) {
    return name.isEmpty(); // hint: return-constant not-infected | `name.isEmpty()` is always `true` | where it is false
  }

  static List<String> tags(String text) {
    return new ArrayList<>(text.lines().toList()); // hint: return-constant not-infected | is always an empty List
  }

  static boolean both(boolean paid, int stock) {
    return paid && stock > 0; // hint: connector not-infected | `paid` is true and `stock` is at most `0`
  }

  static String code(int n) {
    return n == 404 ? "lost" : "fine"; // hint: literal not-infected | `n` is never `404` or `405`
  }

  static int safe(String text) {
    return text == null ? -1 : text.length(); // hint: force-condition not-infected | `text` is never null
  }

  static int sign(int n) {
    return n > 0 ? 7 : 3; // hint: relational not-infected | `n` is never less than `0`
  }

  void setLevel(int level) {
    this.level = level; // hint: remove-assignment not-infected | `level` already holds the value that it is given, such as `0`
  }
}
