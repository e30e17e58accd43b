package dev.mutate.mutator.operators;

import org.objectweb.asm.tree.InsnList;

/**
 * Code that stands in for one instruction, with the same effect on the stack. Its instruction lists
 * move into the method when it is applied, so an edit is used once.
 */
public record Edit(int at, InsnList replacement, Infection infection) {}
