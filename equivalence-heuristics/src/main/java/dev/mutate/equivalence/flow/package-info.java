/** The shape of one method: its blocks, dominators, loops and live locals. */
@NullMarked
package dev.mutate.equivalence.flow;

import org.jspecify.annotations.NullMarked;
