package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.mutator.digest.ClassNames;
import dev.mutate.mutator.digest.Digester;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.digest.Outside;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutsideCallsTest {
  private static final String LIBRARY =
      """
      import java.io.*;
      import java.lang.annotation.*;
      import java.nio.file.*;
      import java.util.*;
      import org.junit.jupiter.api.extension.*;
      class Lib {
        static final List<String> NAMES = new ArrayList<>();
        static final String[] UNITS = {"g", "kg"};
        static final int[] CELL = {0};
        static int count;
        static int twice(int n) { return n < 1 ? 0 : 2 + twice(n - 1); }
        static String unit(int n) { return UNITS[n]; }
        static int cell() { return CELL[0]; }
        static void fill(int n) { CELL[0] = n; }
        static int count() { return count; }
        static int next() { return ++count; }
        static int nextOfFacade() { return LibBox.next(); }
        static String load(String name) throws IOException { return Files.readString(Path.of(name)); }
        static void save(String name) throws IOException { Files.writeString(Path.of(name), ""); }
        static native int unknown();
        static int callBack() { return Own.seven(); }
      }
      class LibBox {
        int size;
        static int next() { return Lib.next(); }
        int size() { return size; }
        void register() { Lib.NAMES.add("box"); }
      }
      class LibCounter extends StringWriter { @Override public void flush() { Lib.next(); } }
      interface LibSink { void take(int n); }
      interface OwnSink extends LibSink {}
      @FunctionalInterface interface LibFunction { int apply(int n); }
      @Retention(RetentionPolicy.RUNTIME) @interface LibManaged {}
      class Own extends LibBox { static int seven() { return 7; } }
      @LibManaged class Managed {}
      """;

  private static final Map<String, Outside> STATEMENTS =
      Map.ofEntries(
          Map.entry("new StringBuilder(\"a\").append(Math.abs(Own.seven()))", Outside.NOTHING),
          Map.entry("System.out.println(System.nanoTime())", Outside.NOTHING),
          Map.entry("Lib.twice(2)", Outside.NOTHING),
          Map.entry("Lib.unit(1)", Outside.NOTHING),
          Map.entry("Lib.load(\"a\")", Outside.NOTHING),
          Map.entry("new LibBox().size()", Outside.NOTHING),
          Map.entry("((LibFunction) n -> n).apply(1)", Outside.NOTHING),
          Map.entry("Lib.count()", Outside.READS),
          Map.entry("Lib.cell()", Outside.READS),
          Map.entry("int n = Lib.count", Outside.READS),
          Map.entry("new File(\"a\").exists()", Outside.READS),
          Map.entry("Class.forName(\"a\")", Outside.READS),
          Map.entry("Locale.setDefault(Locale.ROOT)", Outside.READS),
          Map.entry("Lib.fill(1)", Outside.WRITES),
          Map.entry("Lib.count = 1", Outside.WRITES),
          Map.entry("Lib.NAMES.add(\"a\")", Outside.WRITES),
          Map.entry("int n = Lib.nextOfFacade()", Outside.WRITES),
          Map.entry("Runnable later = Lib::next", Outside.WRITES),
          Map.entry("Lib.save(\"a\")", Outside.WRITES),
          Map.entry("Lib.unknown()", Outside.WRITES),
          Map.entry("Lib.callBack()", Outside.WRITES),
          Map.entry("new Own().register()", Outside.WRITES),
          Map.entry("((Writer) new LibCounter()).flush()", Outside.WRITES),
          Map.entry("((LibSink) null).take(1)", Outside.WRITES),
          Map.entry("((OwnSink) null).take(1)", Outside.WRITES),
          Map.entry("String old = System.setProperty(\"a\", \"b\")", Outside.WRITES),
          Map.entry("new PrintWriter(\"a\")", Outside.WRITES),
          Map.entry("new Thread().start()", Outside.WRITES),
          Map.entry("new javax.script.ScriptEngineManager()", Outside.WRITES),
          Map.entry("Own.class.getField(\"a\").set(null, 1)", Outside.WRITES));

  private static List<MethodDigest> digest(String source, String className) {
    Map<String, byte[]> all = Program.compile(LIBRARY + source).classFiles();
    Set<String> own =
        all.keySet().stream().filter(name -> !name.startsWith("Lib")).collect(Collectors.toSet());
    Digester digester =
        new Digester(new ClassNames(own, all::get), name -> Optional.ofNullable(all.get(name)));
    return digester.digest(all.get(className)).methods();
  }

  @Test
  void followsEachCallAsFarAsItsStateGoes() {
    List<String> statements = List.copyOf(STATEMENTS.keySet());
    String methods =
        IntStream.range(0, statements.size())
            .mapToObj(at -> "void m%d() throws Exception { %s; }".formatted(at, statements.get(at)))
            .collect(Collectors.joining());

    Map<String, Outside> found =
        digest("class Caller {" + methods + "}", "Caller").stream()
            .filter(method -> method.name().startsWith("m"))
            .collect(
                Collectors.toMap(
                    method -> statements.get(Integer.parseInt(method.name().substring(1))),
                    MethodDigest::outside));

    assertThat(found).containsExactlyInAnyOrderEntriesOf(STATEMENTS);
  }

  @Test
  void takesAClassThatAFrameworkManagesToShareItsObjects() {
    assertThat(digest("", "Managed"))
        .extracting(MethodDigest::outside)
        .containsExactly(Outside.WRITES);
    assertThat(digest("@LibManaged interface Kind {} class Heir implements Kind {}", "Heir"))
        .extracting(MethodDigest::outside)
        .containsExactly(Outside.WRITES);
    assertThat(
            digest(
                "@ExtendWith(LibExtension.class) @ExtendWith(LibExtension.class) class Twice {} class LibExtension implements Extension {}",
                "Twice"))
        .extracting(MethodDigest::outside)
        .containsExactly(Outside.WRITES);
    assertThat(digest("@Deprecated class Old {}", "Old"))
        .extracting(MethodDigest::outside)
        .containsExactly(Outside.NOTHING);
  }
}
