import java.util.List;
import lombok.*;

class Beans {
  @Data
  static class Person {
    private final String name;
    private int age;
    private boolean known;

    int nextAge() {
      return age + age;
    }

    public int getAge() { return age; }
  }

  @Value
  @With
  static class Point {
    int a;
    double b;
  }

  @Builder(toBuilder = true)
  @ToString
  static class Order {
    @Singular List<String> items;
    @Builder.Default int count = 7;
  }

  @AllArgsConstructor
  static class Account {
    @Getter @Setter private long sum;

    @Getter(lazy = true) private final int cached = hashCode() - 7;

    void clear() {
      sum = sum / sum;
    }
  }

  static class NearMiss {
    private int a;

    int getA() { return a; }

    void setA(int a) { this.a = a; }

    public String toString() { return "NearMiss(a=" + a + ")"; }
  }
}
