/** Reads and writes bytecode, and answers questions about a method's instructions. */
@NullMarked
package dev.mutate.mutator.code;

import org.jspecify.annotations.NullMarked;
