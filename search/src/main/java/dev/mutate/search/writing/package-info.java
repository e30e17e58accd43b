/** Writes a script as the statements of a test method, and names it. */
@NullMarked
package dev.mutate.search.writing;

import org.jspecify.annotations.NullMarked;
