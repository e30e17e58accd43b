/** Runs the suite without a mutant, and says what each test reaches, infects and costs. */
@NullMarked
package dev.mutate.runner.recording;

import org.jspecify.annotations.NullMarked;
