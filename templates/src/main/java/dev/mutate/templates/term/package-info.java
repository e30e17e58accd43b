/** Expressions that can be both evaluated and written as Java. */
@NullMarked
package dev.mutate.templates.term;

import org.jspecify.annotations.NullMarked;
