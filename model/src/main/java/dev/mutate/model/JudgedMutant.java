package dev.mutate.model;

/** A mutant with its verdict. */
public record JudgedMutant(Mutant mutant, Verdict verdict) {}
