package dev.mutate.mutator;

import java.util.List;

/**
 * A class with its probes. Probes are numbered without gaps: first the mutants, then the methods.
 *
 * @param mutants by method, then by position in the bytecode
 */
@SuppressWarnings("ArrayRecordComponent") // Written out once, and never compared.
public record WovenClass(byte[] classFile, List<MutantProbe> mutants, List<MethodProbe> methods) {

  public int probeCount() {
    return mutants.size() + methods.size();
  }
}
