/**
 * Runs in the test JVM, and drives the user's own JUnit Platform on request. It uses only what
 * Platform 1.8 has.
 */
@NullMarked
package dev.mutate.worker;

import org.jspecify.annotations.NullMarked;
