import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Cases {
  public static String doubled(String text) {
    StringBuilder out = new StringBuilder(text.length() * 2); // likely: * became /
    return out.append(text).append(text).toString();
  }

  public static List<Integer> grown(int value) {
    ArrayList<Integer> list = new ArrayList<>();
    list.ensureCapacity(20); // likely: call to ensureCapacity() removed
    list.add(value);
    return list;
  }

  public static String aNegativeCapacityThrows(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2); // killable: + became -
    return out.append(text).toString();
  }

  public static List<Integer> theMutantOverflows(int millis) {
    return millis < 255 ? null : new ArrayList<>((millis & 128) / (1 << 24)); // killable: / became *
  }

  public static String aHashTablesOrderChanges(char size) {
    Set<Integer> set = new HashSet<>((size & 15) * 8); // killable: * became /
    set.add(17);
    set.add(2);
    set.add(8);
    return set.toString();
  }

  public static String sizedByAPart(String text) {
    String rest = text.substring(1);
    StringBuilder out = new StringBuilder(rest.length() * 2); // likely: * became /
    return out.append(rest).append(rest).toString();
  }
}
