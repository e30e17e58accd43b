package dev.mutate.runner.setup;

import dev.mutate.model.Mutant;
import dev.mutate.mutator.MethodProbe;
import dev.mutate.mutator.MutantProbe;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A module's woven classes, and what each probe stands for.
 *
 * @param methods by binary class name, tests included
 */
public record WovenModule(
    Archive archive, List<MutantProbe> mutants, Map<String, List<MethodProbe>> methods) {

  /** The classes as they are, with no probe, so that each mutant must be written alone. */
  public static WovenModule unwoven(List<Mutant> mutants, Scratch scratch) throws IOException {
    return new WovenModule(
        Archive.empty(scratch),
        mutants.stream()
            .filter(mutant -> !mutant.isIgnored())
            .map(mutant -> new MutantProbe(0, mutant, false))
            .toList(),
        Map.of());
  }
}
