/** Finds the mutants of a class, and weaves them all behind switches or writes one alone. */
@NullMarked
package dev.mutate.mutator;

import org.jspecify.annotations.NullMarked;
