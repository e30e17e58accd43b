package dev.mutate.equivalence.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Graphs that javac cannot write. */
class FlowGraphTest {
  @Test
  void aLoopWithTwoEntriesIsNotReducible() {
    assertThat(graph(2, 3, 1).isReducible()).isFalse();
    assertThat(graph(4, 3, 4, 2).isReducible()).isFalse();
  }

  @Test
  void loopsInsideAndBesideEachOtherAre() {
    assertThat(graph(4, 3, 1, 0).isReducible()).isTrue();
    assertThat(graph(2, 1, 4, 2).isReducible()).isTrue();
  }

  @Test
  void aBlockStartsAfterEachJumpAndKnowsWhatLeadsToIt() {
    FlowGraph graph = graph(2, 0);

    assertThat(IntStream.range(0, 5).filter(graph::startsBlock)).containsExactly(0, 2, 4);
    assertThat(graph.predecessors(0)).containsExactly(2);
    assertThat(graph.predecessors(4)).containsExactly(0, 2);
    assertThat(graph.predecessors(1)).isEmpty();
  }

  /** Each block has two instructions, and goes on or to the block given for it. A last returns. */
  private static FlowGraph graph(int... targets) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(Opcodes.V17, 0, "Made", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "run", "(I)V", null, null);
    Label[] blocks = Stream.generate(Label::new).limit(targets.length + 1L).toArray(Label[]::new);
    for (int block = 0; block < targets.length; block++) {
      code.visitLabel(blocks[block]);
      code.visitVarInsn(Opcodes.ILOAD, 0);
      code.visitJumpInsn(Opcodes.IFEQ, blocks[targets[block]]);
    }
    code.visitLabel(blocks[targets.length]);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
    ClassNode type = ClassFiles.read(writer.toByteArray());
    return new FlowGraph(new Body(type, type.methods.get(0)));
  }
}
