package dev.mutate.mutator;

/**
 * The probe at a method's entry.
 *
 * @param isUnsteady whether the method uses the clock, randomness, threads, files or sockets
 * @param usesStaticState whether it writes a static field, or reads one whose object may change
 */
public record MethodProbe(
    int number, String name, String descriptor, boolean isUnsteady, boolean usesStaticState) {}
