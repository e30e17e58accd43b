/** Runs a script on the original or on one mutant, and says what it did. */
@NullMarked
package dev.mutate.search.running;

import org.jspecify.annotations.NullMarked;
