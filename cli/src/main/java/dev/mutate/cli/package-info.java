/** The commands, and the short pipeline from a project to a report. */
@NullMarked
package dev.mutate.cli;

import org.jspecify.annotations.NullMarked;
