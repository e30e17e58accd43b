package dev.mutate.mutator;

import dev.mutate.mutator.code.ClassFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/**
 * Weaves one class. It adds no field, method, interface or initializer, so reflection and
 * serialization see the original. A method that grows too large or fails verification is woven
 * again with fewer of its mutants.
 */
final class Weaver {
  private static final int NO_PROBES = -1;

  private final ProbeCalls probes;
  private final int firstProbe;

  /** By name and descriptor: how many mutants a method has room for, where that is not all. */
  private final Map<String, Integer> room = new HashMap<>();

  Weaver(ProbeCalls probes, int firstProbe) {
    this.probes = probes;
    this.firstProbe = firstProbe;
  }

  WovenClass weave(Supplier<ParsedClass> parser) {
    while (true) {
      ParsedClass parsed = parser.get();
      Map<String, Integer> used = new HashMap<>();
      Map<String, Switches> switches = new LinkedHashMap<>();
      List<MutantProbe> mutants = addMutants(parsed, used, switches);
      List<String> overflowing =
          switches.keySet().stream().filter(method -> overflows(switches, method)).toList();
      if (!overflowing.isEmpty()) {
        shrink(overflowing, used);
        continue;
      }
      switches.values().forEach(Switches::weave);
      List<MethodProbe> methods = weaveProbes(parsed.type(), firstProbe + mutants.size());
      try {
        byte[] classFile = ClassFiles.write(parsed.type());
        List<String> unfit = unverifiable(classFile, used.keySet());
        if (unfit.isEmpty()) {
          return new WovenClass(
              classFile, parsed.faults().stream().map(Fault::mutant).toList(), mutants, methods);
        }
        unfit.forEach(method -> room.put(method, 0));
      } catch (MethodTooLargeException tooLarge) {
        shrink(List.of(tooLarge.getMethodName() + tooLarge.getDescriptor()), used, tooLarge);
      } catch (ClassTooLargeException tooLarge) {
        shrink(parsed.type().methods.stream().map(Weaver::key).toList(), used, tooLarge);
      }
    }
  }

  private void shrink(List<String> methods, Map<String, Integer> used, RuntimeException cause) {
    if (methods.stream().allMatch(method -> room(method) == NO_PROBES)) {
      throw cause;
    }
    shrink(methods, used);
  }

  private void shrink(List<String> methods, Map<String, Integer> used) {
    for (String method : methods) {
      int count = used.getOrDefault(method, 0);
      room.put(method, count == 0 ? NO_PROBES : count * 2 / 3);
    }
  }

  private int room(String method) {
    return room.getOrDefault(method, Integer.MAX_VALUE);
  }

  private static String key(MethodNode method) {
    return method.name + method.desc;
  }

  private List<MutantProbe> addMutants(
      ParsedClass parsed, Map<String, Integer> used, Map<String, Switches> switches) {
    List<MutantProbe> mutants = new ArrayList<>();
    for (Fault fault : parsed.faults()) {
      if (fault.mutant().isIgnored()) {
        continue;
      }
      int probe = firstProbe + mutants.size();
      List<String> methods = fault.sites().stream().map(site -> key(site.body().method())).toList();
      boolean fits =
          methods.stream()
              .allMatch(
                  method ->
                      used.getOrDefault(method, 0) < room(method) && !overflows(switches, method));
      if (fits) {
        methods.forEach(method -> used.merge(method, 1, Integer::sum));
        for (Fault.Site site : fault.sites()) {
          switches
              .computeIfAbsent(
                  key(site.body().method()), method -> new Switches(site.body(), probes))
              .add(site.change(), probe);
        }
      }
      mutants.add(new MutantProbe(probe, fault.mutant(), fits));
    }
    return mutants;
  }

  private static boolean overflows(Map<String, Switches> switches, String method) {
    Switches added = switches.get(method);
    return added != null && added.overflows();
  }

  private List<MethodProbe> weaveProbes(ClassNode type, int firstMethodProbe) {
    List<MethodProbe> methods = new ArrayList<>();
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0 && room(key(method)) != NO_PROBES) {
        int probe = firstMethodProbe + methods.size();
        methods.add(new MethodProbe(probe, method.name, method.desc));
        countLoops(method);
        watchArrays(method);
        if (method.name.equals("<clinit>")) {
          markInitializer(method, probe);
        }
        method.instructions.insert(probes.enter(probe));
      }
    }
    return methods;
  }

  /** What runs between the marks is charged to the class, and so to every test that uses it. */
  private void markInitializer(MethodNode method, int probe) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node.getOpcode() == Opcodes.RETURN) {
        method.instructions.insertBefore(node, probes.endInitializer(probe));
      }
    }
    method.instructions.insert(probes.startInitializer(probe));
  }

  /** The count sits at the jump back, which is outside a {@code try} that fills the loop's body. */
  private void countLoops(MethodNode method) {
    Set<LabelNode> passed = new HashSet<>();
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof LabelNode label) {
        passed.add(label);
      } else if (node instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        method.instructions.insertBefore(jump, probes.step());
      }
    }
  }

  private void watchArrays(MethodNode method) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      int before = node.getPrevious() == null ? Opcodes.NOP : node.getPrevious().getOpcode();
      if ((node.getOpcode() == Opcodes.NEWARRAY || node.getOpcode() == Opcodes.ANEWARRAY)
          && (before < Opcodes.ICONST_0 || before > Opcodes.LDC)) {
        method.instructions.insertBefore(node, probes.allocate());
      }
    }
  }

  private static List<String> unverifiable(byte[] classFile, Set<String> mutated) {
    List<String> unfit = new ArrayList<>();
    if (!mutated.isEmpty()) {
      ClassNode type = new ClassNode();
      new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      for (MethodNode method : type.methods) {
        try {
          if (mutated.contains(key(method))) {
            new Analyzer<>(new BasicVerifier()).analyze(type.name, method);
          }
        } catch (AnalyzerException | LimitExceededException unproven) {
          // ASM gives up on a huge method that also has thousands of locals.
          unfit.add(key(method));
        }
      }
    }
    return unfit;
  }
}
