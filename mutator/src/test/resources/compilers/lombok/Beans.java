import java.util.List;
import lombok.*;

class Beans {
  @Data
  static class Person {
    private final String name;
    private int age;
    private boolean known;

    int nextAge() {
      return age + age; // + became -; return value became 0
    }

    public int getAge() { return age; } // return value became 0
  }

  @Value
  @With
  static class Point {
    int a;
    double b;
  }

  @Builder(toBuilder = true) // 7 became 8
  @ToString
  static class Order {
    @Singular List<String> items;
    @Builder.Default int count = 7;
  }

  @AllArgsConstructor
  static class Account {
    @Getter @Setter private long sum;

    @Getter(lazy = true) private final int cached = hashCode() - 7; // 7 became 8; - became +

    void clear() {
      sum = sum / sum; // / became *; assignment to sum removed
    }
  }

  static class NearMiss {
    private int a;

    int getA() { return a; } // return value became 0

    void setA(int a) { this.a = a; } // assignment to a removed

    public String toString() { return "NearMiss(a=" + a + ")"; } // return value became ""
  }
}
