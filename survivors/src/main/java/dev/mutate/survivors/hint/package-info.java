/** Says what the tests lack, that they miss a mutant. */
@NullMarked
package dev.mutate.survivors.hint;

import org.jspecify.annotations.NullMarked;
