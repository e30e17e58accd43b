package dev.mutate.equivalence.program;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the analysed classes. */
public record Routine(ClassNode owner, MethodNode method) {
  public boolean has(int access) {
    return (method.access & access) != 0;
  }
}
