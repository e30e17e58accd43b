/** What holds across methods: which code a call or a field names, and who uses it. */
@NullMarked
package dev.mutate.equivalence.program;

import org.jspecify.annotations.NullMarked;
