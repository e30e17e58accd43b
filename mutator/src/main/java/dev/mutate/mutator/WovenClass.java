package dev.mutate.mutator;

import dev.mutate.model.Mutant;
import java.util.List;

/**
 * A class with its probes. Probes are numbered without gaps: first the mutants, then the methods.
 *
 * @param found all its mutants, by method, then by position in the bytecode
 * @param mutants those of them that are not ignored
 */
@SuppressWarnings("ArrayRecordComponent") // Written out once, and never compared.
public record WovenClass(
    byte[] classFile, List<Mutant> found, List<MutantProbe> mutants, List<MethodProbe> methods) {

  public int probeCount() {
    return mutants.size() + methods.size();
  }
}
