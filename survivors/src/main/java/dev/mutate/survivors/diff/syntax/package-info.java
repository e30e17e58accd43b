/** Reads a Java file: its syntax tree, the places of its nodes, and what its names may be. */
@NullMarked
package dev.mutate.survivors.diff.syntax;

import org.jspecify.annotations.NullMarked;
