/** Names the kind of argument that shows a mutant equivalent, and puts it into a sentence. */
@NullMarked
package dev.mutate.equivalence.rules;

import org.jspecify.annotations.NullMarked;
