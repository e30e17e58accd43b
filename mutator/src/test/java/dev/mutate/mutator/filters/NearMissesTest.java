package dev.mutate.mutator.filters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.mutator.Program;
import dev.mutate.mutator.Toolchain;
import dev.mutate.mutator.code.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.tree.ClassNode;

/**
 * A filter that stops checking a part of its pattern hides the mutants of hand-written code that
 * differs only there. So each row of a table in {@code near-misses} names a filter and a method of
 * a compiler's fixtures, and lists the instructions that the filter insists on, with what it checks
 * of each: O, its opcode or operand; S, its local's slot; N, that this has no name in the source;
 * L, that no line starts at it.
 */
class NearMissesTest {
  @TempDir Path scratch;

  @Test
  void javacsPatternsAreKnownByAllTheirParts() throws Exception {
    assertParts("javac");
  }

  @Test
  void ecjsPatternsAreKnownByAllTheirParts() throws Exception {
    assertParts("ecj");
  }

  @Test
  void lomboksPatternsAreKnownByAllTheirParts() throws Exception {
    assertParts("lombok");
  }

  @Test
  void kotlinsLoopsAreKnownByAllTheirParts() throws Exception {
    assertParts("kotlin-loops");
  }

  @Test
  void kotlinsOtherPatternsAreKnownByAllTheirParts() throws Exception {
    assertParts("kotlin");
  }

  private void assertParts(String table)
      throws IOException, InterruptedException, ReflectiveOperationException {
    Map<Toolchain, Program> programs = new EnumMap<>(Toolchain.class);
    for (String row :
        Files.readAllLines(Path.of("src/test/resources/near-misses", table + ".txt"))) {
      String[] cells = row.split(" ", 5);
      Toolchain toolchain = Toolchain.valueOf(cells[1]);
      if (!programs.containsKey(toolchain)) {
        programs.put(
            toolchain, toolchain.compile(Files.createDirectory(scratch.resolve(cells[1]))));
      }
      ClassNode type = ClassFiles.read(programs.get(toolchain).classFiles().get(cells[2]));
      List<String> methods = type.methods.stream().map(method -> method.name).toList();
      Class<?> filter = Class.forName(Filter.class.getPackageName() + "." + cells[0]);
      Parts parts =
          new Parts(
              (Filter) filter.getDeclaredConstructor().newInstance(),
              type,
              methods.indexOf(cells[3]));

      assertThat(parts.thatMatter())
          .as("%s in %s#%s", cells[0], cells[2], cells[3])
          .isEqualTo(cells[4]);
    }
  }
}
