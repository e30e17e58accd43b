package dev.mutate.mutator;

/**
 * The probe at a method's entry.
 *
 * @param isUnsteady whether the method uses the clock, randomness, threads, files or sockets
 */
public record MethodProbe(int number, String name, String descriptor, boolean isUnsteady) {}
