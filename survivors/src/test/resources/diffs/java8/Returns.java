import static dev.mutate.survivors.diff.Trace.*;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class Returns {
  long plain(long a) {
    return a; // return-constant: return 0L;
  }

  List<String> call(String s) {
    return Collections.singletonList(s.trim()); // return-constant: Collections.singletonList(s.trim()); return Collections.emptyList();
  }

  int quotient(int a, int b) {
    return a / b; // return-constant: int unused = a / b; return 0;
  }

  boolean test(String s) {
    return !s.isEmpty(); // return-constant: return !s.isEmpty() && false; // return-constant: return !s.isEmpty() || true;
  }

  Character boxed(char c) {
    return c; // return-constant: return '\0';
  }

  Optional<String> late(String s) {
    try {
      return Optional.of(s);
    } finally {
      log(s);
    }
  }

  void lambdas(String s) {
    Supplier<String> trimmed = () -> s.trim(); // return-constant: Supplier<String> trimmed = () -> { s.trim(); return ""; };
    log(trimmed.get());
    log(Stream.of(s).flatMap(x -> Stream.of(x)).anyMatch(String::isEmpty));
    log(Optional.ofNullable(call(s)).orElseGet(() -> null).size());
    log(Stream.of(s)
        .map(x -> Optional.of(x)) // empty-body: no diff // return-constant: no diff
        .anyMatch(x -> x.get().isEmpty()));
    log(Stream.of(s).map(x -> new StringBuilder(x)).map(x -> x.length()).collect(Collectors.toList()));
  }
}
