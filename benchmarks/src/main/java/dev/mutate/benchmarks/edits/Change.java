package dev.mutate.benchmarks.edits;

/** A possible edit, and the project as it would be afterwards. */
record Change(String description, Snapshot result) {}
