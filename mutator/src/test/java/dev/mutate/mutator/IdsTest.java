package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {
  private static final String FIELDS =
      "int size = hashCode() * 2; Runnable task = () -> size++; Object o = new Object() {"
          + " int f() { return size / 2; } };";

  private static final List<String> METHODS =
      List.of(
          "Subject() { size = size * 3; task = () -> size--; }",
          "Subject(int a) { size = a % 3; task = () -> size <<= 1; }",
          "int twice(int a) { return a + a + a; }",
          "long twice(long a) { return a - a; }",
          "Runnable lambdas() { return () -> { task = () -> size |= 1; size &= 2; }; }",
          "Object anonymous() { return new Object() { int f(int a) { return a >> 1; } }; }",
          "void inLambda() { task = () -> new Object() { int f() { return -size; } }.f(); }",
          "void inLambda(int a) { task = () -> new Object() { int f() { return ~size; } }.f(); }",
          "void locals() { class Aa { int f(Aa[] a) { return size + 1; } }"
              + " class Bb { int f(Aa[] a) { return size - 1; } } }");

  @ParameterizedTest
  @ValueSource(strings = {"-g", "-g --release 8"})
  void idsOutliveEditsElsewhere(String options) {
    Map<String, String> before = descriptionsById(METHODS, "\n", options);
    List<String> reordered = new ArrayList<>(METHODS);
    Collections.reverse(reordered);
    List<String> extended = new ArrayList<>(METHODS);
    extended.add(0, "void added() { task = () -> size++; o = new Object() {}; class Aa {} }");

    assertThat(before.keySet()).hasSizeGreaterThan(20).allMatch(id -> id.matches("[0-9a-f]{16}"));
    assertThat(descriptionsById(METHODS, "\n\n\n", options)).isEqualTo(before);
    assertThat(descriptionsById(reordered, "\n", options)).isEqualTo(before);
    assertThat(descriptionsById(extended, "\n", options)).containsAllEntriesOf(before);
  }

  /** Fails on a duplicate id. */
  private static Map<String, String> descriptionsById(
      List<String> methods, String gap, String options) {
    String source = "class Subject {" + gap + FIELDS + gap + String.join(gap, methods) + "}";
    return Program.compile(source, options).mutants().stream()
        .collect(Collectors.toMap(Mutant::id, Mutant::description));
  }
}
