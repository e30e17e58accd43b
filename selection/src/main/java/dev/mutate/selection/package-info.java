/** Chooses and orders tests by the matrix, and says so in a build tool's words. Internal. */
@NullMarked
package dev.mutate.selection;

import org.jspecify.annotations.NullMarked;
