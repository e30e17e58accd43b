/** The abstract interpreter: what one instruction does to a symbolic state. */
@NullMarked
package dev.mutate.equivalence.machine;

import org.jspecify.annotations.NullMarked;
