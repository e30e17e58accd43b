package dev.mutate.history;

import dev.mutate.model.Bits;
import dev.mutate.model.Settings;
import dev.mutate.model.Verdict;
import java.util.BitSet;

/**
 * An earlier verdict, with what it rests on.
 *
 * @param mutant its id; for a verdict by a part of the suite, a bar and that part follow
 * @param method the input that is the mutant's own method
 * @param killer the id of the test that failed; empty if none did
 * @param basis a hash of which tests reached and infected the mutant
 * @param generation of the recording against which it was judged and confirmed
 */
public record Precedent(
    String mutant,
    int method,
    Verdict verdict,
    String killer,
    long basis,
    int generation,
    Settings.Confirmation confirmation,
    Bits keptInputs) {
  public Precedent(
      String mutant,
      int method,
      Verdict verdict,
      String killer,
      long basis,
      int generation,
      Settings.Confirmation confirmation,
      BitSet inputs) {
    this(mutant, method, verdict, killer, basis, generation, confirmation, new Bits(inputs));
  }

  public BitSet inputs() {
    return keptInputs.toBitSet();
  }
}
