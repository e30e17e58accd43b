import java.util.Collection;
import java.util.Collections;
import java.util.function.Supplier;

class Generics {
  Object run(String s) {
    return same(Collections.singleton(s));
  }

  private static <C extends Collection<String>> C same(C items) {
    Supplier<C> supplier = () -> items; // return-constant: no diff
    return supplier.get(); // return-constant: C unused = supplier.get(); return (C) (Object) Collections.emptyList();
  }
}
