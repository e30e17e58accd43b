/** Checks relations on the unmutated code. */
@NullMarked
package dev.mutate.runner.relations;

import org.jspecify.annotations.NullMarked;
