import java.util.*;

class Loops {
  int x;

  void forEach(List<String> list, long[] numbers) {
    for (String each : list) {
      x = each.length();
    }
    for (long each : numbers) {
      if (each > x) {
        continue;
      }
      notify();
    }
  }

  void nested(int[][] rows) {
    for (int[] row : rows) {
      for (int each : row) {
        x += each;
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
      notify();
    }
  }

  void nearMisses(List<String> list, int[] numbers) {
    for (Iterator<String> it = list.iterator(); it.hasNext(); ) {
      x = it.next().length();
    }
    int[] all;
    int n = (all = numbers).length;
    for (int i = 0; i < n; i++) {
      x = all[i];
    }
  }
}
