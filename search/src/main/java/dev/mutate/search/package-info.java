/** Looks for calls on which a mutant and the original differ, in a JVM of its own. */
@NullMarked
package dev.mutate.search;

import org.jspecify.annotations.NullMarked;
