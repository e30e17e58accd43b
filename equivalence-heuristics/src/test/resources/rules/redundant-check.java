import java.util.List;

class Cases {
  public static int aGuardedLoop(String name) {
    char[] chars = name.toCharArray();
    int sum = chars[0];
    if (name.length() != 1) { // proven: a != b became true
      for (int i = 1; i < chars.length; i++) {
        sum += chars[i];
      }
    }
    return sum;
  }

  public static int aFastPath(int[] values) {
    if (values.length == 0) { // proven: a == b became false
      return 0;
    }
    int sum = 0;
    for (int value : values) {
      sum += value;
    }
    return sum;
  }

  public static int aFastPathForAList(List<Integer> values) {
    if (values.isEmpty()) { // likely: isEmpty() became false
      return 0;
    }
    int sum = 0;
    for (int value : values) {
      sum += value;
    }
    return sum;
  }

  public static int theGeneralPathThrows(int[] values) {
    if (values.length == 0) { // killable: a == b became false
      return 0;
    }
    int sum = 0;
    for (int value : values) {
      sum += value;
    }
    return sum / values.length;
  }

  public static int[] theGeneralPathCopies(int[] values) {
    int[] result = values;
    if (values.length > 1) { // killable: a > b became true
      result = values.clone();
    }
    result[0] = 9;
    return result;
  }

  public static int aCastDropsWhatWasAdded(int value) {
    byte low = (byte) value;
    if (low < 0) { // proven: < became >=
      low = (byte) (256 + low);
    }
    return low;
  }

  public static int aWiderCastKeepsIt(int value) {
    short low = (byte) value;
    if (low < 0) { // killable: < became >=
      low = (short) (256 + low);
    }
    return low;
  }

  public static String nothingToJoin(int[] values) {
    if (values.length == 0) { // likely: a == b became false
      return "";
    }
    StringBuilder out = new StringBuilder(values.length * 4);
    for (int value : values) {
      out.append(value);
    }
    return out.toString();
  }

  public static String theBuilderGetsBrackets(int[] values) {
    if (values.length == 0) { // killable: a == b became false
      return "";
    }
    StringBuilder out = new StringBuilder();
    for (int value : values) {
      out.append(value);
    }
    return out.append(']').toString();
  }

  public static String theBuilderStartsWithText(boolean isPlain) {
    StringBuilder out = isPlain ? new StringBuilder() : new StringBuilder("-"); // killable: isPlain became true
    return out.toString();
  }

  public static String anotherKindOfContainer(boolean isList) {
    Object made = isList ? new java.util.ArrayList<>() : new StringBuilder(); // killable: isList became true
    return made.toString();
  }
}
