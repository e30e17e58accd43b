package dev.mutate.runner.inputs;

import dev.mutate.history.Input;
import dev.mutate.history.Inputs;
import dev.mutate.mutator.digest.ClassDigest;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The inputs that make a unit a test: what the engines read of its class without running it. */
public final class Declarations {
  private Declarations() {}

  /**
   * Adds them.
   *
   * @param name the unit's, such as {@code com.acme.SlotsTest#merges}
   * @param used what the unit was seen to use
   */
  public static void add(String name, BitSet used, Dependencies dependencies) {
    Codebase codebase = dependencies.codebase();
    Inputs inputs = dependencies.inputs();
    String[] parts = name.split("#", 2);
    Optional<ClassDigest> own = codebase.type(parts[0]);
    if (own.isEmpty()) {
      used.or(dependencies.suite());
      return;
    }
    if (parts.length == 2) {
      used.set(inputs.number(Input.Kind.TESTS, own.get().key() + "#" + parts[1]));
    } else {
      // A suite runs the tests of other classes.
      List<ClassDigest> others =
          used.stream()
              .mapToObj(inputs::get)
              .flatMap(input -> codebase.ownerOf(input.name()).stream())
              .filter(type -> codebase.isTest(type) && !type.key().contains("#"))
              .toList();
      Stream.concat(own.stream(), others.stream())
          .forEach(type -> used.set(inputs.number(Input.Kind.TESTS, type.key())));
    }
    for (String type = parts[0];
        !type.isEmpty();
        type = type.substring(0, Math.max(0, type.lastIndexOf('$')))) {
      codebase
          .type(type)
          .ifPresent(each -> used.set(inputs.number(Input.Kind.MEMBERS, each.key())));
    }
  }
}
