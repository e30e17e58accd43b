/** Turns the outcomes of tests into verdicts, and decides which outcomes to believe. */
@NullMarked
package dev.mutate.runner.judging;

import org.jspecify.annotations.NullMarked;
