package reruns;

import java.lang.annotation.*;

/** An annotation that it reads changes. */
class Annotated {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Limit {
    int value();
  }

  static class Form {
    @Limit(10) int size;
  }

  static boolean isOver(int x) throws Exception {
    return x > Form.class.getDeclaredField("size").getAnnotation(Limit.class).value();
  }
}
