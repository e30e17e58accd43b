package dev.mutate.cli;

import java.io.IOException;
import java.nio.file.Path;

/** A subject for relations, with one that each of its two methods obeys. */
final class Bills {
  static final String FILE = "src/main/java/shop/Bill.java";
  static final String PLUGIN = "src/plugin/java/shop/Laws.java";

  private Bills() {}

  /** Not compiled yet. */
  static Sample in(Path folder) throws IOException {
    return new Sample(folder, Libraries.JUNIT_5_14, Libraries.RELATIONS)
        .main(
            """
            package shop;
            public class Bill {
              public static int net(int price, int discount) {
                return price - discount;
              }
              public static int twice(int price) {
                return price * 2;
              }
            }
            """)
        .plugin(
            """
            public class Laws implements Relations {
              public List<Relation> relations() {
                Arbitrary<Integer> prices = Arbitraries.integers().between(0, 99);
                return List.of(
                    Relation.named("swapping negates").given(prices, prices).on(Bill::net)
                        .followUp(FollowUps.swapArguments()).expect((one, other) -> one == -other),
                    Relation.named("dearer").given(prices, prices).on(Bill::net)
                        .followUp(FollowUps.first(FollowUps.shift(1))).expect((one, other) -> other > one),
                    Relation.named("two more").given(prices).on(Bill::twice)
                        .followUp(FollowUps.shift(1)).expect((one, other) -> other == one + 2));
              }
            }
            """)
        .services("Relations", "shop.Laws\n");
  }
}
