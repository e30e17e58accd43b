/** Names and hashes for classes and methods, which change only with what the code does. */
@NullMarked
package dev.mutate.mutator.digest;

import org.jspecify.annotations.NullMarked;
