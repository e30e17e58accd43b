/**
 * Runs inside Maven, and writes down what it knows of each module. It decides nothing. Internal.
 */
@NullMarked
package dev.mutate.maven.extension;

import org.jspecify.annotations.NullMarked;
