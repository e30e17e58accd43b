/** Finds the edit of a source file that makes a mutant. Internal. */
@NullMarked
package dev.mutate.survivors.diff;

import org.jspecify.annotations.NullMarked;
