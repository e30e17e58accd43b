/** The files that show a result to people and to other tools. Internal. */
@NullMarked
package dev.mutate.report.formats;

import org.jspecify.annotations.NullMarked;
