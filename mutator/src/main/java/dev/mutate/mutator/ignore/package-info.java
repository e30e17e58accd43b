/** Says which mutants are in code that nobody should test, or that the user has suppressed. */
@NullMarked
package dev.mutate.mutator.ignore;

import org.jspecify.annotations.NullMarked;
