package dev.mutate.history;

import dev.mutate.model.LeftOutTest;
import java.util.BitSet;

/** A test that was left out, and stays so while these inputs are unchanged. */
public record Absence(String id, LeftOutTest test, BitSet inputs) {}
