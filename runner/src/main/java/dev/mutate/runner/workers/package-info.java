/** Starts, talks to and ends worker processes. Knows nothing of what an outcome means. */
@NullMarked
package dev.mutate.runner.workers;

import org.jspecify.annotations.NullMarked;
