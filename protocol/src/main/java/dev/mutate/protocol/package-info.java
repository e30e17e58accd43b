/** The messages between the coordinator and a worker, and the channel that carries them. */
@NullMarked
package dev.mutate.protocol;

import org.jspecify.annotations.NullMarked;
