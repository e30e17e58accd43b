package dev.mutate.equivalence.program;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** A field of the analysed classes. */
public record Field(ClassNode owner, FieldNode declaration) {
  public boolean has(int access) {
    return (declaration.access & access) != 0;
  }
}
