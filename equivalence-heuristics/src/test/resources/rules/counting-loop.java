import java.util.List;

class Cases {
  static int limit;

  public static int overAnArray(int[] values) {
    int sum = 0;
    for (int i = 0; i < values.length; i++) { // proven: < became !=
      sum += values[i];
    }
    return sum;
  }

  public static int upToACheckedLimit(int n) {
    if (n < 0 || n > 100) {
      return -1;
    }
    int sum = 0;
    for (int i = 0; i < n; i++) { // proven: < became !=
      sum += i;
    }
    return sum;
  }

  public static int downwards(String text) {
    int sum = 0;
    for (int i = text.length(); i > 0; i--) { // proven: > became !=
      sum += text.charAt(i - 1);
    }
    return sum;
  }

  public static int nested(int[] values) {
    int pairs = 0;
    for (int i = 0; i < values.length; i++) { // proven: < became !=
      for (int j = i + 1; j < values.length; j++) { // proven: < became !=
        pairs += values[i] ^ values[j];
      }
    }
    return pairs;
  }

  public static long ofLongs(long from, long to) {
    if (from > to) {
      return -1;
    }
    int turns = 0;
    for (long i = from; i < to; i++) { // proven: < became !=
      stop(turns++);
    }
    return turns;
  }

  public static int overAList(List<Integer> values) {
    int last = 0;
    for (int i = 0; i < values.size(); i++) { // likely: < became !=
      last = values.get(i);
    }
    return last;
  }

  public static int aStepOfTwo(int[] values) {
    int sum = 0;
    for (int i = 0; i < values.length; i += 2) { // killable: < became !=
      sum += values[i];
    }
    return sum;
  }

  public static int aLimitThatMayBeNegative(int n) {
    int turns = 0;
    for (int i = 0; i < n; i++) { // killable: < became !=
      stop(turns++);
    }
    return turns;
  }

  public static int aLimitThatShrinks(int[] values) {
    int n = values.length;
    int turns = 0;
    for (int i = 0; i < n; i++) { // killable: < became !=
      stop(turns++);
      n--;
    }
    return turns;
  }

  public static int aLimitThatOthersWrite(int[] values) {
    limit = values.length;
    int turns = 0;
    for (int i = 0; i < limit; i++) { // killable: < became !=
      stop(turns++);
      Runnable shrink = () -> limit = 0;
      shrink.run();
    }
    return turns;
  }

  public static int aListThatShrinks(List<Integer> values) {
    for (int i = 0; i < values.size(); i++) { // killable: < became !=
      values.remove(i);
    }
    return values.size();
  }

  public static int aSecondStepInTheBody(int[] values) {
    int sum = 0;
    for (int i = 0; i < values.length; i++) { // killable: < became !=
      if (values[i] > 0) {
        i++;
      }
      sum++;
    }
    return sum;
  }

  static void stop(int turns) {
    if (turns > 20) {
      throw new IllegalStateException();
    }
  }
}
