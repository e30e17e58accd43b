import java.util.*;

class Loops {
  int x;

  void forEach(List<String> list, long[] numbers) {
    for (String each : list) {
      x = each.length(); // assignment to x removed
    }
    for (long each : numbers) {
      if (each > x) { // > became >=; > became <=
        continue;
      }
      notify(); // call to notify() removed
    }
  }

  void nested(int[][] rows) {
    for (int[] row : rows) {
      for (int each : row) {
        x += each; // + became -; assignment to x removed
      }
    }
  }

  void leftAtOnce(List<String> list, int[] numbers) {
    for (String each : list) {
      break;
    }
    for (int each : numbers) {
      return;
    }
  }

  void unused(List<String> list, int[] numbers) {
    for (String each : list) {}
    for (int each : numbers) {
      notify(); // call to notify() removed
    }
  }

  void nearMisses(List<String> list, int[] numbers) {
    for (Iterator<String> it = list.iterator(); it.hasNext(); ) { // hasNext() became !hasNext()
      x = it.next().length(); // assignment to x removed
    }
    int[] all;
    int n = (all = numbers).length;
    for (int i = 0; i < n; i++) { // 0 became 1; < became <=; < became >=; ++ became --
      x = all[i]; // assignment to x removed
    }
  }
}
