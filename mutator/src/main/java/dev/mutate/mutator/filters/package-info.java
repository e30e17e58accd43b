/** Recognises what a compiler made or copied, since nobody can edit that in the source. */
@NullMarked
package dev.mutate.mutator.filters;

import org.jspecify.annotations.NullMarked;
