package dev.mutate.equivalence.flow;

import org.jspecify.annotations.Nullable;

/**
 * A handler that covers some instruction.
 *
 * @param type null if it catches everything
 */
public record Catch(int handler, @Nullable String type) {}
