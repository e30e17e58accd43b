/** Runs the interpreter: over a whole method, and over an original and its mutant side by side. */
@NullMarked
package dev.mutate.equivalence.analysis;

import org.jspecify.annotations.NullMarked;
