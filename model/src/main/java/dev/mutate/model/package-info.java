/** The values that the other modules hand each other. Internal: no part of the public API. */
@NullMarked
package dev.mutate.model;

import org.jspecify.annotations.NullMarked;
