package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In code that invites twins, each mutant is a class of its own and behaves like no other. */
class DistinctMutantsTest {
  private static final String SUBJECT =
      """
      class Subject {
        int x;
        boolean on;
        String log = "";
        void note(Object value) { log += value; }
        int seen(int value) { note(value); return value; }
        %s
        static String run(int a, int b) {
          Subject s = new Subject();
          s.x = a + 20;
          s.on = (a + b) %% 2 == 0;
          String result = "";
          %ss.f(a, b);
          return result + " " + s.x + s.on + s.log;
        }
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void f(int a, int b) { note(a); }",
        "void f(int a, int b) { seen(a + 1); }",
        "void f(int a, int b) { x = a; }",
        "void f(int a, int b) { x++; }",
        "void f(int a, int b) { if (a < b) note(a); }",
        "void f(int a, int b) { if (a < 2 && b > 0) x = 7; }",
        "void f(int a, int b) { if (a <= 1 || seen(b) == 2) { note(a); note(b); } }",
        "void f(int a, int b) { if (a > b) on = true; else on = false; }",
        "void f(int a, int b) { if (a == 0) return; note(a); note(b); }",
        "void f(int a, int b) { switch (a) { case 1: note(b); break; case 2: x = b; } }",
        "int f(int a, int b) { return x; }",
        "int f(int a, int b) { return -1; }",
        "int f(int a, int b) { return a & 1; }",
        "int f(int a, int b) { note(a); return 0; }",
        "int f(int a, int b) { return a < b ? -1 : 0; }",
        "int f(int a, int b) { return a < b ? x : 0; }",
        "int f(int a, int b) { if (a < b) return 1; return 2; }",
        "int f(int a, int b) { switch (a) { case 1: return b; case 2: return 7; } return 0; }",
        "long f(int a, int b) { long l = a; return l >= 2L ? 5 : 8; }",
        "String f(int a, int b) { return \"text\"; }",
        "String f(int a, int b) { if (a == b) return \"\"; return \"n\" + seen(a); }",
        "boolean f(int a, int b) { return true; }",
        "boolean f(int a, int b) { return a < b; }",
        "boolean f(int a, int b) { return !on; }",
        "boolean f(int a, int b) { return a > 0 && b != 2; }",
        "boolean f(int a, int b) { return a > 0 || seen(b) < 0; }",
        "boolean f(int a, int b) { if (a < b) return true; return false; }",
        "boolean f(int a, int b) { return (double) a / b < 0.5; }",
        "boolean f(int a, int b) { try { return a < b; } finally { note(a); } }",
        "Boolean f(int a, int b) { return a == b; }"
      })
  void noMutantIsAnotherOrTheOriginal(String method) {
    String source = SUBJECT.formatted(method, method.startsWith("void") ? "" : "result += ");
    Program program = Program.compile(source).withAllOperators();
    byte[] original = program.classFiles().get("Subject");
    Map<List<String>, String> behaviours = new HashMap<>();
    behaviours.put(behaviour(program.load("Subject")), "the original");
    Set<String> classFiles = new HashSet<>();

    for (Mutant mutant : program.mutants()) {
      if (mutant.method().equals("f")) {
        byte[] written = program.mutator().writeAlone(original, mutant, OptionalInt.empty());
        String name = mutant.description();
        assertThat(classFiles.add(Arrays.toString(written))).as("%s is new", name).isTrue();
        assertThat(behaviours.put(behaviour(program.load("Subject", written)), name))
            .as("the twin of '%s' in %s", name, method)
            .isNull();
      }
    }
    assertThat(classFiles).isNotEmpty();
  }

  private static List<String> behaviour(Class<?> type) {
    return IntStream.range(0, 49).mapToObj(i -> Program.run(type, i / 7 - 2, i % 7 - 2)).toList();
  }
}
