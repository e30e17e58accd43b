package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * The same source gives the same mutants under every compiler, and only those that the source
 * shows. A fixture line ends in their descriptions: {@code // + became -; 7 became 8}.
 */
class CompilersTest {
  /** Each condition has up to six of these, so the comments leave them out. */
  private static final Set<Operator> OF_CONDITIONS =
      Set.of(Operator.RELATIONAL, Operator.FORCE_CONDITION);

  private static final Map<Toolchain, Program> PROGRAMS = new EnumMap<>(Toolchain.class);

  @BeforeAll
  static void compile(@TempDir Path scratch) throws IOException, InterruptedException {
    for (Toolchain toolchain : Toolchain.values()) {
      Path folder = Files.createDirectory(scratch.resolve(toolchain.name()));
      PROGRAMS.put(toolchain, toolchain.compile(folder));
    }
  }

  /** Compilers put the start of a method on different lines, so whole bodies are checked apart. */
  @ParameterizedTest
  @EnumSource
  void findsExactlyTheMutantsInTheComments(Toolchain toolchain) throws IOException {
    assertThat(PROGRAMS.get(toolchain).mutants())
        .filteredOn(each -> !OF_CONDITIONS.contains(each.operator()))
        .filteredOn(each -> each.operator() != Operator.EMPTY_BODY)
        .map(each -> place(each) + each.description())
        .containsExactlyInAnyOrderElementsOf(expected(toolchain));
  }

  @ParameterizedTest
  @EnumSource
  void changesNoOtherConditions(Toolchain toolchain) {
    List<Mutant> mutants = PROGRAMS.get(toolchain).mutants();
    List<String> negated =
        mutants.stream()
            .filter(each -> each.operator() == Operator.NEGATE)
            .map(CompilersTest::place)
            .toList();

    assertThat(mutants)
        .filteredOn(each -> OF_CONDITIONS.contains(each.operator()))
        .map(CompilersTest::place)
        .isNotEmpty()
        .isSubsetOf(negated);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JAVAC_8    | Members           | read hashCode captures lambdas lambda$references$3 nullChecks
          ECJ_FOR_21 | Records           | ''
          LOMBOK     | Beans             | clear
          LOMBOK     | Bodies$Guarded    | locked
          KOTLIN     | Defaults          | calls
          KOTLIN     | Point             | ''
          KOTLIN     | Service           | load$suspendImpl
          KOTLIN     | Nulls             | asserted late written safe assertion
          """)
  void removesOnlyBodiesThatTheUserWrote(Toolchain toolchain, String className, String methods) {
    assertThat(PROGRAMS.get(toolchain).mutants())
        .filteredOn(each -> each.operator() == Operator.EMPTY_BODY)
        .filteredOn(each -> each.className().startsWith(className))
        .map(Mutant::method)
        .containsExactlyInAnyOrder(methods.isEmpty() ? new String[0] : methods.split(" "));
  }

  @ParameterizedTest
  @EnumSource
  void putsEveryMutantOnALine(Toolchain toolchain) {
    assertThat(PROGRAMS.get(toolchain).mutants()).allMatch(each -> each.line() > 0);
  }

  @Test
  void putsAnEmptyBodyOnItsFirstStatementAfterKotlinsChecks() {
    assertThat(PROGRAMS.get(Toolchain.KOTLIN).mutants())
        .filteredOn(each -> each.operator() == Operator.EMPTY_BODY)
        .filteredOn(each -> each.method().equals("preconditions"))
        .map(CompilersTest::place)
        .containsExactly("Library.kt:5 ");
  }

  /** The plugin atomicfu fills fields of its own in this way. */
  @Test
  void leavesAStaticInitializerWithoutLinesAlone() {
    ClassNode type = new ClassNode();
    new ClassReader(PROGRAMS.get(Toolchain.KOTLIN).classFiles().get("Constants")).accept(type, 0);
    type.methods.stream()
        .filter(method -> method.name.equals("<clinit>"))
        .forEach(
            method ->
                method.instructions.forEach(
                    node -> {
                      if (node instanceof LineNumberNode) {
                        method.instructions.remove(node);
                      }
                    }));
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);

    assertThat(new Program(Map.of("Constants", writer.toByteArray())).withAllOperators().mutants())
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theJvmAcceptsEveryMutant(Toolchain toolchain) {
    Program program = PROGRAMS.get(toolchain);
    Map<String, byte[]> woven = new TreeMap<>();
    for (String name : program.classFiles().keySet()) {
      WovenClass each = program.weave(name);
      assertThat(each.mutants()).allMatch(MutantProbe::isWoven);
      woven.put(name, forJava17(each.classFile()));
    }

    woven.keySet().forEach(new Program(woven)::load);
    assertThat(program.mutants()).map(Mutant::id).doesNotHaveDuplicates();
  }

  /** The verifier needs no more than a version that it knows, and the classes that are thrown. */
  private static byte[] forJava17(byte[] classFile) {
    ClassNode type = new ClassNode();
    SimpleRemapper names =
        new SimpleRemapper(Opcodes.ASM9, "java/lang/MatchException", "java/lang/RuntimeException");
    new ClassReader(classFile).accept(new ClassRemapper(type, names), 0);
    type.version = Math.min(type.version, Opcodes.V17);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static String place(Mutant mutant) {
    return mutant.file() + ":" + mutant.line() + " ";
  }

  private static List<String> expected(Toolchain toolchain) throws IOException {
    List<String> expected = new ArrayList<>();
    for (Path source : toolchain.sources()) {
      List<String> lines = Files.readAllLines(source);
      for (int i = 0; i < lines.size(); i++) {
        String[] parts = lines.get(i).split("(?<=\\S) // ", 2);
        for (String description : parts.length == 2 ? parts[1].split("; ") : new String[0]) {
          expected.add(source.getFileName() + ":" + (i + 1) + " " + description);
        }
      }
    }
    return expected;
  }
}
