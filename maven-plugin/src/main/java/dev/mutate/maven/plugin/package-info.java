/**
 * Hands Maven's modules and parameters to the command. Only the goal and its parameters are public.
 */
@NullMarked
package dev.mutate.maven.plugin;

import org.jspecify.annotations.NullMarked;
