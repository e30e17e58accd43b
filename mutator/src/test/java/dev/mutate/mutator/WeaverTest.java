package dev.mutate.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

class WeaverTest {
  private static final String COUNTER =
      """
      class Subject implements Cloneable {
        int field;
        static int run(int n) {
          int i = 0;
          while (i != n) { i++; }
          return i;
        }
      }
      """;

  @Test
  void addsNoMemberAndNoInterface() {
    Program program = Program.compile(COUNTER);

    assertThat(shape(program.weave("Subject").classFile()))
        .isEqualTo(shape(program.classFiles().get("Subject")));
  }

  @Test
  void anEndlessLoopEndsByCount() {
    Woven woven = new Woven(Program.compile(COUNTER), "Subject");
    Agent.grantSteps(100);

    assertThat(Program.run(woven.watched(), 50)).isEqualTo("50");
    assertThat(Program.run(woven.watched(), -1)).isEqualTo("Overrun");
    assertThat(Agent.overran()).isTrue();
  }

  @Test
  void aMutantWrittenAloneCanReportItsReach() {
    Program program = Program.compile(COUNTER);
    byte[] classFile =
        program
            .mutator()
            .writeAlone(
                program.classFiles().get("Subject"), program.mutants().get(0), OptionalInt.of(1));
    Agent.reset();
    Agent.watchAll();

    assertThat(Program.run(program.load("Subject", classFile), 5)).isEqualTo("0");
    assertThat(Agent.takeHits()).containsExactly(3, 1);
  }

  @Test
  void aMethodTooLargeToWeaveKeepsAllItsMutants() {
    Program program =
        Program.compile(
            "class Subject { static int run(int a, int b) { if (b > 0) {\n"
                + "a = a + b;\n".repeat(4000)
                + "} return a; } static int small(int a) { return -a; } }");
    Woven woven = new Woven(program, "Subject");
    Map<Boolean, List<MutantProbe>> byWoven =
        woven.mutants().stream().collect(Collectors.partitioningBy(MutantProbe::isWoven));

    assertThat(woven.mutants()).map(MutantProbe::mutant).hasSize(4005).isEqualTo(program.mutants());
    assertThat(byWoven.get(false)).map(each -> each.mutant().method()).containsOnly("run");
    assertThat(Program.run(woven.watched(), 0, 1)).isEqualTo("4000");
    assertThat(Program.run(woven.with(byWoven.get(true).get(2)), 0, 1)).isEqualTo("3998");
    Mutant unwoven = byWoven.get(false).get(0).mutant();
    assertThat(Program.run(program.loadAlone(unwoven), 0, 1)).isEqualTo("3998");
  }

  @Test
  void aMethodWithVeryManyLocalsKeepsAllItsMutants() {
    String statements =
        IntStream.range(0, 1500)
            .mapToObj("int v%1$d = a; if (v%1$d == 0) { a = 7; }\n"::formatted)
            .collect(Collectors.joining());
    Program program =
        Program.compile("class Subject { static int run(int a) {" + statements + "return a; } }");
    Woven woven = new Woven(program, "Subject");

    assertThat(woven.mutants()).hasSize(1501);
    assertThat(Program.run(woven.watched(), 0)).isEqualTo("7");
  }

  /** Each connector edits every jump to its left. */
  @Test
  void aLongChainOfConnectorsKeepsAllItsMutants() {
    Program program =
        Program.compile(
            "class Subject { static boolean run(int a) { return "
                + "a == 1 || ".repeat(300)
                + "a == 2; } }");
    Woven woven = new Woven(program, "Subject");
    List<Mutant> connectors =
        woven.mutants().stream()
            .map(MutantProbe::mutant)
            .filter(mutant -> mutant.operator() == Operator.CONNECTOR)
            .toList();

    assertThat(connectors).hasSize(300);
    assertThat(Program.run(woven.watched(), 1)).isEqualTo("true");
    assertThat(Program.run(program.loadAlone(connectors.get(299)), 1)).isEqualTo("false");
  }

  private static List<String> shape(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    return Stream.of(
            Stream.of(type.access + type.superName + type.interfaces),
            type.fields.stream().map(field -> field.access + field.name + field.desc),
            type.methods.stream().map(method -> method.access + method.name + method.desc))
        .flatMap(part -> part)
        .toList();
  }
}
