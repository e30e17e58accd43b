/** Notes the calls that the project's own tests make, in their JVM. */
@NullMarked
package dev.mutate.search.capture;

import org.jspecify.annotations.NullMarked;
