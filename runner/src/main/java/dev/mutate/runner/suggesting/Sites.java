package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Hazard;
import dev.mutate.mutator.MutantProbe;
import dev.mutate.protocol.Brief;
import dev.mutate.runner.inferring.Callee;
import dev.mutate.runner.inferring.Words;
import dev.mutate.runner.setup.WovenModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes the methods that hold the wanted mutants, for a searcher. */
final class Sites {
  private static final int MOST_CALLERS = 150;

  /** How many of a site's callers lend it their constants. */
  private static final int NEAR_CALLERS = 8;

  private final Calls calls;
  private final Hazards hazards;
  private final Map<String, Calls.Routine> routines = new HashMap<>();
  private final Map<String, Integer> methodProbes = new HashMap<>();
  private final Map<String, Integer> firstProbes = new HashMap<>();

  Sites(Calls calls, Hazards hazards, WovenModule woven) {
    this.calls = calls;
    this.hazards = hazards;
    calls.ownRoutines().forEach(each -> routines.put(each.key(), each));
    woven
        .methods()
        .forEach(
            (className, methods) ->
                methods.forEach(
                    each ->
                        methodProbes.put(
                            Calls.key(className, each.name(), each.descriptor()), each.number())));
    woven.mutants().forEach(each -> firstProbes.merge(memberOf(each), each.number(), Math::min));
  }

  private static String memberOf(MutantProbe probe) {
    return Calls.key(
        probe.mutant().className(), probe.mutant().method(), probe.mutant().descriptor());
  }

  List<Brief.Site> of(List<MutantProbe> wanted) {
    Map<String, List<Brief.Target>> byMember = new LinkedHashMap<>();
    for (MutantProbe each : wanted) {
      byMember
          .computeIfAbsent(memberOf(each), key -> new ArrayList<>())
          .add(new Brief.Target(each.mutant().id(), each.number()));
    }
    return byMember.entrySet().stream()
        .map(each -> site(requireNonNull(routines.get(each.getKey())), each.getValue()))
        .toList();
  }

  /** What keeps a search from a site, if every way to it is forbidden. */
  Optional<Hazard> obstacle(Brief.Site site) {
    List<Optional<Hazard>> ways =
        site.callers().stream()
            .filter(each -> isOpen(requireNonNull(routines.get(each.member())).code()))
            .map(each -> hazards.of(each.member()))
            .toList();
    return ways.isEmpty() || ways.contains(Optional.<Hazard>empty())
        ? Optional.empty()
        : ways.get(0);
  }

  private static boolean isOpen(MethodNode method) {
    return (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0;
  }

  private Brief.Site site(Calls.Routine routine, List<Brief.Target> targets) {
    Map<Calls.Routine, Integer> depths = new LinkedHashMap<>(Map.of(routine, 0));
    List<Calls.Routine> callers = new ArrayList<>(List.of(routine));
    for (int at = 0; at < callers.size() && callers.size() < MOST_CALLERS; at++) {
      int depth = requireNonNull(depths.get(callers.get(at))) + 1;
      above(callers.get(at))
          .filter(each -> depths.putIfAbsent(each, depth) == null)
          .forEach(callers::add);
    }
    List<Calls.Routine> near = callers.subList(0, Math.min(NEAR_CALLERS, callers.size()));
    return new Brief.Site(
        routine.type().name.replace('/', '.'),
        requireNonNull(firstProbes.get(routine.key())),
        targets,
        callers.stream()
            .filter(each -> methodProbes.containsKey(each.key()))
            .map(
                each ->
                    new Brief.Caller(
                        each.key(),
                        requireNonNull(methodProbes.get(each.key())),
                        requireNonNull(depths.get(each))))
            .toList(),
        near.stream()
            .flatMap(each -> Words.of(each.type(), each.code()).stream())
            .distinct()
            .toList(),
        near.stream()
            .flatMap(each -> Stream.of(each.code().instructions.toArray()))
            .flatMap(Sites::numbers)
            .distinct()
            .toList());
  }

  /** What an initializer leaves shows in any method of its class. */
  private Stream<Calls.Routine> above(Calls.Routine routine) {
    return routine.code().name.equals("<clinit>")
        ? routine.type().methods.stream().map(method -> new Calls.Routine(routine.type(), method))
        : calls.callersOf(routine).stream().filter(each -> routines.containsKey(each.key()));
  }

  private static Stream<String> numbers(AbstractInsnNode node) {
    if (node instanceof LdcInsnNode load && load.cst instanceof Number number) {
      return Stream.of(number.toString());
    }
    return node instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY
        ? Stream.of(Integer.toString(push.operand))
        : Stream.empty();
  }

  /** Of the members whose class files name them. */
  List<Brief.Parameters> parameters() {
    return routines.values().stream()
        .filter(
            each ->
                isOpen(each.code())
                    && each.code().localVariables != null
                    && !each.code().localVariables.isEmpty())
        .map(each -> new Brief.Parameters(each.key(), Callee.parameters(each.code())))
        .toList();
  }
}
