/** Sets up the search for tests that kill survivors, and writes and checks what it finds. */
@NullMarked
package dev.mutate.runner.suggesting;

import org.jspecify.annotations.NullMarked;
