/** A result's forms, and a run's progress on the terminal. Internal: no part of the public API. */
@NullMarked
package dev.mutate.report;

import org.jspecify.annotations.NullMarked;
