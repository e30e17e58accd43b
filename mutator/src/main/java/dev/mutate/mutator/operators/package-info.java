/** The operators: each finds the changes of its kind in one method. */
@NullMarked
package dev.mutate.mutator.operators;

import org.jspecify.annotations.NullMarked;
