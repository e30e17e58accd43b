/** Turns flags or a Maven build into modules to analyse. Internal: no part of the public API. */
@NullMarked
package dev.mutate.project;

import org.jspecify.annotations.NullMarked;
