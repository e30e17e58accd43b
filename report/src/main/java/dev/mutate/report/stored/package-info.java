/**
 * Keeps a result in the output folder, and reads it back for the commands that follow. Internal.
 */
@NullMarked
package dev.mutate.report.stored;

import org.jspecify.annotations.NullMarked;
