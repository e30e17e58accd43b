/** Makes a few methods tell which values pass through them when the tests run without a mutant. */
@NullMarked
package dev.mutate.survivors.watch;

import org.jspecify.annotations.NullMarked;
