/** A test as data: calls, their arguments and their types. */
@NullMarked
package dev.mutate.search.script;

import org.jspecify.annotations.NullMarked;
