package dev.mutate.mutator.digest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * A method ends in the static fields that it {@code reads} or {@code writes}, or in {@code none}.
 */
class StaticStateTest {
  @Test
  void aFieldThatCanBeAssignedIsState() {
    assertUses(
        """
        class Base { static int inherited; }
        class Other { static int count; }
        class Subject extends Base {
          static int count;
          int own;
          static final int FIXED = "a".length();
          static { count = 1; Other.count = 1; } // writes Other.count
          int read() { return count; } // reads Subject.count
          void write() { count = 1; } // writes Subject.count
          int both() { count = 1; return count; } // writes Subject.count
          int above() { return inherited; } // reads Base.inherited
          int fixed() { return FIXED + own; } // none
          void check() { assert own > 0; } // none
        }""");
  }

  @Test
  void aFinalFieldIsStateIfWhatItHoldsCanChange() {
    assertUses(
        """
        record Point(int x, String name, Point next, int[] digits) { static int made; }
        record Bag(List<String> items) {}
        class Counter { int count; }
        class Derived extends Counter {}
        abstract class Shape {}
        enum Kind { A { void f() {} }; abstract void f(); }
        class Library {}
        class Subject {
          static final Point POINT = null;
          static final Bag BAG = null;
          static final Derived DERIVED = null;
          static final Shape SHAPE = null;
          static final Kind KIND = null;
          static final Library LIBRARY = null;
          static final java.time.Duration TIME = null;
          Object point() { return POINT; } // none
          Object bag() { return BAG; } // writes Subject.BAG
          Object derived() { return DERIVED; } // writes Subject.DERIVED
          Object shape() { return SHAPE; } // writes Subject.SHAPE
          Object kind() { return KIND; } // none
          Object library() { return LIBRARY; } // writes Subject.LIBRARY
          Object time() { return TIME; } // none
        }""");
  }

  @Test
  void anInitializerCanShowThatAFieldIsAConstant() {
    assertUses(
        """
        class Subject {
          static final List<String> NAMES = List.of("a");
          static final Map<String, List<String>> NESTED = Map.of();
          static final List<String> GROWING = new ArrayList<>();
          static final List RAW = List.of();
          static List<String> replaced = List.of();
          static final Runnable LAMBDA = () -> {};
          static final IntSupplier BOUND = new Random()::nextInt;
          static final int[] NO_INTS = {};
          static final String[] NO_TEXTS = {};
          static final int[] ROOM = new int[1];
          Object names() { return NAMES; } // none
          Object nested() { return NESTED; } // writes Subject.NESTED
          Object growing() { return GROWING; } // writes Subject.GROWING
          Object raw() { return RAW; } // writes Subject.RAW
          Object replaced() { return replaced; } // writes Subject.replaced
          Object lambda() { return LAMBDA; } // none
          Object bound() { return BOUND; } // writes Subject.BOUND
          int empty() { return NO_INTS.length + NO_TEXTS.length; } // none
          Object room() { return ROOM; } // reads Subject.ROOM
        }""");
  }

  @Test
  void aTableOfValuesIsWrittenOnlyByAMethodThatWritesArrays() {
    assertUses(
        """
        class Subject {
          static final int[] INTS = {1};
          static final short[] SHORTS = {1};
          static final List<?>[] LISTS = {null};
          int read() { return Math.abs(INTS[0]); } // reads Subject.INTS
          void store() { INTS[0] = 2; } // writes Subject.INTS
          void storeShort() { SHORTS[0] = 2; } // writes Subject.SHORTS
          void fill() { Arrays.fill(INTS, 2); } // writes Subject.INTS
          Object element() { return LISTS[0]; } // writes Subject.LISTS
        }""");
  }

  @Test
  void aConstantThatComesFromASettingDependsOnTheTestThatSetsItUp() {
    assertUses(
        """
        class Subject {
          static final String MODE;
          static { MODE = System.getProperty("mode"); } // writes Subject.MODE
          String mode() { return MODE; } // reads Subject.MODE
        }""");
  }

  @Test
  void aLibrarysFieldIsJudgedByItsName() {
    assertUses(
        """
        class Library { static Object INSTANCE, DEFAULT, registry; static int[] table; static int count; }
        class Subject {
          Object instance() { return Library.INSTANCE; } // writes Library.INSTANCE
          Object constant() { return Library.DEFAULT; } // none
          Object registry() { return Library.registry; } // writes Library.registry
          Object table() { return Library.table; } // reads Library.table
          int number() { return Library.count; } // none
          void assign() { Library.count = 1; } // writes Library.count
          Object ofTheJdk() { return System.out; } // none
        }""");
  }

  private static void assertUses(String source) {
    List<String> lines = source.lines().toList();
    List<String> found =
        new Project(source)
            .digest("Subject").methods().stream()
                .filter(method -> lines.get(method.lastLine() - 1).contains(" // "))
                .map(
                    method ->
                        lines.get(method.lastLine() - 1).split(" // ")[0] + " // " + uses(method))
                .toList();

    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(
            lines.stream().filter(line -> line.contains(" // ")).toList());
  }

  private static String uses(MethodDigest method) {
    return method.staticState().isEmpty()
        ? "none"
        : method.staticState().entrySet().stream()
            .map(use -> (use.getValue() ? "writes " : "reads ") + use.getKey().replace("p/", ""))
            .sorted()
            .collect(Collectors.joining(", "));
  }
}
