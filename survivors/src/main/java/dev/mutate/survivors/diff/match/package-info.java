/**
 * Finds the piece of source that each instruction comes from. A method's source is read as a graph
 * of the steps that it takes when it runs, and that is walked side by side with the bytecode. The
 * order in which a compiler lays the code out then does not matter.
 */
@NullMarked
package dev.mutate.survivors.diff.match;

import org.jspecify.annotations.NullMarked;
