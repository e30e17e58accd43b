/**
 * Runs in the test JVM, on the boot class path: installs woven classes as they load, and holds
 * their switches, their probes and the step count.
 */
@NullMarked
package dev.mutate.agent;

import org.jspecify.annotations.NullMarked;
