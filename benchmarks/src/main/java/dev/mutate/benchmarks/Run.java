package dev.mutate.benchmarks;

import java.util.List;

/** A finished run of Mutate or PIT. */
record Run<M>(Cost cost, List<M> mutants) {}
