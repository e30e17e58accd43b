package dev.mutate.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A source file as it was at the time of the run.
 *
 * @param location the absolute path; null for a file in a sources jar
 * @param text without a byte order mark, and with the file's own line ends
 */
public record Source(@Nullable Path location, String text) {}
