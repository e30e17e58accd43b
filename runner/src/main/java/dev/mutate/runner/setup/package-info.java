/** Makes what a test JVM needs: its class path, its engines, and the woven classes. */
@NullMarked
package dev.mutate.runner.setup;

import org.jspecify.annotations.NullMarked;
