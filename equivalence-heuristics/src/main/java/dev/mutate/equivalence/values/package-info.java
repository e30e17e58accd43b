/** Symbolic values, and what is known of them on one path. */
@NullMarked
package dev.mutate.equivalence.values;

import org.jspecify.annotations.NullMarked;
