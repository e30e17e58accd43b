package dev.mutate.runner.setup;

import dev.mutate.model.Mutant;
import dev.mutate.mutator.MethodProbe;
import dev.mutate.mutator.MutantProbe;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A module's woven classes, and what each probe stands for.
 *
 * @param methods by binary class name, tests included
 */
public record WovenModule(
    Archive archive, List<MutantProbe> mutants, Map<String, List<MethodProbe>> methods) {

  /** The probe at the entry of a mutant's method, unless the method had no room for one. */
  public Optional<MethodProbe> methodOf(Mutant mutant) {
    return methods.getOrDefault(mutant.className(), List.of()).stream()
        .filter(
            method ->
                method.name().equals(mutant.method())
                    && method.descriptor().equals(mutant.descriptor()))
        .findFirst();
  }

  /** The classes as they are, with no probe. */
  public static WovenModule unwoven(Scratch scratch) throws IOException {
    return new WovenModule(Archive.empty(scratch), List.of(), Map.of());
  }
}
