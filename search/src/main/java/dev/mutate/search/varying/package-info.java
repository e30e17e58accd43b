/** Makes scripts, and changes them a little at a time. */
@NullMarked
package dev.mutate.search.varying;

import org.jspecify.annotations.NullMarked;
