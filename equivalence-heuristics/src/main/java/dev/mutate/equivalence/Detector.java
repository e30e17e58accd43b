package dev.mutate.equivalence;

import dev.mutate.equivalence.analysis.Invariants;
import dev.mutate.equivalence.analysis.Neighbours;
import dev.mutate.equivalence.machine.Assumption;
import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import dev.mutate.equivalence.rules.Rules;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Mutant;
import dev.mutate.mutator.Fault;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.operators.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Flags the equivalent mutants of one module. Any thread may use it. */
public final class Detector {
  private static final Set<Assumption> ALL = EnumSet.allOf(Assumption.class);

  /** A mutant's edits in one method. */
  private record Part(Inquiry inquiry, Map<Integer, List<AbstractInsnNode>> edits) {}

  private final Program program;
  private final Neighbours neighbours;

  public Detector(Program program) {
    this.program = program;
    neighbours = new Neighbours(program);
  }

  /** The flags of one class's mutants, by id. It uses up their edits. */
  public Map<String, Equivalence> flag(List<Fault> faults) {
    Map<Routine, Optional<Invariants>> callers = new HashMap<>();
    Map<Body, Inquiry> inquiries = new HashMap<>();
    Function<Body, Inquiry> open =
        body ->
            new Inquiry(program, body, neighbours, context -> neighbours.atEntry(context, callers));
    Map<String, Equivalence> flags = new HashMap<>();
    for (Fault fault : faults) {
      if (fault.sites().stream().map(Fault.Site::body).allMatch(Invariants::mayFit)) {
        Map<Body, Map<Integer, List<AbstractInsnNode>>> edits = edits(fault);
        // Mutants come method by method, and the states of a large class would fill the heap.
        inquiries.keySet().retainAll(edits.keySet());
        List<Part> parts = new ArrayList<>();
        edits.forEach(
            (body, own) -> parts.add(new Part(inquiries.computeIfAbsent(body, open), own)));
        flag(fault.mutant(), parts).ifPresent(flag -> flags.put(fault.mutant().id(), flag));
      }
    }
    return flags;
  }

  private static Map<Body, Map<Integer, List<AbstractInsnNode>>> edits(Fault fault) {
    Map<Body, Map<Integer, List<AbstractInsnNode>>> edits = new LinkedHashMap<>();
    for (Fault.Site site : fault.sites()) {
      for (Edit edit : site.change().edits().get()) {
        edits
            .computeIfAbsent(site.body(), body -> new TreeMap<>())
            .put(edit.at(), List.of(edit.replacement().toArray()));
      }
    }
    return edits;
  }

  /** Most mutants fail even with every assumption, and so cost one attempt. */
  private static Optional<Equivalence> flag(Mutant mutant, List<Part> parts) {
    if (!agree(parts, ALL)) {
      return Optional.empty();
    }
    Set<Assumption> assumed = EnumSet.noneOf(Assumption.class);
    if (!agree(parts, assumed)) {
      parts.forEach(part -> assumed.addAll(part.inquiry().used()));
      for (Assumption each : List.copyOf(assumed)) {
        assumed.remove(each);
        if (!agree(parts, assumed)) {
          assumed.add(each);
        }
      }
    }
    return parts.stream()
        .map(part -> part.inquiry().evidence(mutant.operator(), part.edits(), assumed))
        .min(Comparator.comparing(evidence -> evidence.endings().isEmpty()))
        .map(Rules::flag);
  }

  private static boolean agree(List<Part> parts, Set<Assumption> assumed) {
    return parts.stream().allMatch(part -> part.inquiry().agree(part.edits(), assumed).isPresent());
  }
}
