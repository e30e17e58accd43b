package dev.mutate.mutator;

/** The probe at a method's entry. */
public record MethodProbe(int number, String name, String descriptor) {}
