/** Adds to the verdicts what helps a reader: source diffs, reaching tests and hints. */
@NullMarked
package dev.mutate.runner.explaining;

import org.jspecify.annotations.NullMarked;
