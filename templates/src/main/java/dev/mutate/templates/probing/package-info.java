/** Makes a method into targets: how it is called, on which inputs, and under what precondition. */
@NullMarked
package dev.mutate.templates.probing;

import org.jspecify.annotations.NullMarked;
