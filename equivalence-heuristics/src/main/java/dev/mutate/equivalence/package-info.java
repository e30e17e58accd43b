/** Says which mutants no test can kill, and why, without running any code. */
@NullMarked
package dev.mutate.equivalence;

import org.jspecify.annotations.NullMarked;
