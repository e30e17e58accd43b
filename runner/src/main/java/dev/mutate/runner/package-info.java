/** Runs an analysis from modules to a result: set up, record, judge, confirm. */
@NullMarked
package dev.mutate.runner;

import org.jspecify.annotations.NullMarked;
