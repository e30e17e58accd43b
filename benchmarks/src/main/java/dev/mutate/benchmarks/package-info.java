/**
 * Measures the speed and the verdicts of the packaged command on real libraries. It sees Mutate as
 * a user does, through a process and {@code results.json}, and shares no code with it.
 */
@NullMarked
package dev.mutate.benchmarks;

import org.jspecify.annotations.NullMarked;
