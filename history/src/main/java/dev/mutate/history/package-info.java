/** Keeps recordings and verdicts with their inputs, and says which still stand. Internal. */
@NullMarked
package dev.mutate.history;

import org.jspecify.annotations.NullMarked;
