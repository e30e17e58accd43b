package dev.mutate.survivors.hint;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.model.Mutant;
import dev.mutate.model.SoftCache;
import dev.mutate.mutator.Fault;
import dev.mutate.survivors.diff.Excerpt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads each method once, when a hint needs it. */
final class Methods {
  private final Program program;
  private final Function<String, List<Fault>> faults;
  private final Function<Mutant, Optional<Excerpt>> excerpts;
  private final Set<String> readClasses = new HashSet<>();
  private final Map<Routine, List<Placed>> byMethod = new HashMap<>();
  private final Map<String, List<Routine>> byMutant = new HashMap<>();
  private final SoftCache<Routine, MethodCode> read = new SoftCache<>();

  Methods(
      Program program,
      Function<String, List<Fault>> faults,
      Function<Mutant, Optional<Excerpt>> excerpts) {
    this.program = program;
    this.faults = faults;
    this.excerpts = excerpts;
  }

  MethodCode of(Routine method) {
    place(method.owner().name);
    return read.get(method)
        .orElseGet(
            () ->
                read.keep(
                    method,
                    new MethodCode(
                        method,
                        program.body(method),
                        byMethod.getOrDefault(method, List.of()),
                        excerpts)));
  }

  /** Those that hold a mutant: several for a field's initializer, which each constructor has. */
  List<MethodCode> holding(Mutant mutant) {
    place(mutant.className().replace('.', '/'));
    return byMutant.getOrDefault(mutant.id(), List.of()).stream().distinct().map(this::of).toList();
  }

  private void place(String className) {
    if (readClasses.add(className)) {
      for (Fault fault : faults.apply(className)) {
        for (Fault.Site site : fault.sites()) {
          Routine method = program.routine(site.body());
          byMethod
              .computeIfAbsent(method, key -> new ArrayList<>())
              .add(new Placed(fault.mutant(), site.change().at(), site.change().variant()));
          byMutant.computeIfAbsent(fault.mutant().id(), key -> new ArrayList<>()).add(method);
        }
      }
    }
  }
}
