/** Finds the source file of a class, in folders and jars. Internal. */
@NullMarked
package dev.mutate.mutator.source;

import org.jspecify.annotations.NullMarked;
