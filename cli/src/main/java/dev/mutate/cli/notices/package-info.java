/** Writes the notices of the bundled libraries. The build runs it, and leaves it out of the jar. */
@NullMarked
package dev.mutate.cli.notices;

import org.jspecify.annotations.NullMarked;
