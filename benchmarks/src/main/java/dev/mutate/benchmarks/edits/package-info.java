/**
 * Changes a project as its developers would. Places are chosen by their shape and a seed, never by
 * a subject's names.
 */
@NullMarked
package dev.mutate.benchmarks.edits;

import org.jspecify.annotations.NullMarked;
