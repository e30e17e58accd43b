package dev.mutate.mutator;

import dev.mutate.model.Mutant;
import dev.mutate.model.Scope;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import dev.mutate.mutator.digest.ClassNames;
import dev.mutate.mutator.ignore.IgnoreRules;
import dev.mutate.mutator.operators.Edit;
import dev.mutate.mutator.operators.Infection;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;

/** Makes the mutants that are in scope. The same class always gives the same mutants. */
public final class Mutator {
  private final Scope scope;
  private final ClassNames names;
  private final IgnoreRules ignoreRules;
  private final ProbeCalls probes;

  /**
   * Makes a mutator for one module.
   *
   * @param sources the source folders and sources jars, in which to look for suppressions
   * @param probeClass the internal name of the class that woven code calls
   */
  public Mutator(Scope scope, ClassNames names, List<Path> sources, String probeClass) {
    this.scope = scope;
    this.names = names;
    ignoreRules = new IgnoreRules(scope.ignoring(), sources, names::classFile);
    probes = new ProbeCalls(probeClass);
  }

  /** Makes a mutator for classes whose sources are unknown. */
  public Mutator(Scope scope, ClassNames names, String probeClass) {
    this(scope, names, List.of(), probeClass);
  }

  /** The mutants of a class, by method, then by position in the bytecode. */
  public List<Mutant> find(byte[] classFile) {
    return faults(classFile).stream().map(Fault::mutant).toList();
  }

  /** The same, each with its edits to a copy of the class. */
  public List<Fault> faults(byte[] classFile) {
    return parse(classFile).faults();
  }

  /**
   * Puts each mutant that is not ignored behind a switch, and a probe into each method and loop.
   */
  public WovenClass weave(byte[] classFile, int firstProbe) {
    return new Weaver(probes, firstProbe).weave(() -> parse(classFile));
  }

  /** Puts a probe into each method and loop, and makes no mutant: for tests. */
  public WovenClass weaveProbes(byte[] classFile, int firstProbe) {
    return new Weaver(probes, firstProbe).weave(() -> new ParsedClass(classFile));
  }

  /**
   * The class as the compiler would make it from the edited source.
   *
   * @param reachProbe a probe to put before the edit, if any
   */
  public byte[] writeAlone(byte[] classFile, Mutant mutant, OptionalInt reachProbe) {
    ParsedClass parsed = parse(classFile);
    Fault fault =
        parsed.faults().stream()
            .filter(each -> each.mutant().id().equals(mutant.id()))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        parsed.className() + " has no mutant " + mutant.id()));
    Map<Fault.Site, List<Edit>> edits = new LinkedHashMap<>();
    fault.sites().forEach(site -> edits.put(site, site.change().edits().get()));
    edits.forEach((site, ofSite) -> ofSite.forEach(edit -> apply(edit, site.body(), reachProbe)));
    return ClassFiles.write(parsed.type());
  }

  private void apply(Edit edit, Body body, OptionalInt reachProbe) {
    InsnList code = body.method().instructions;
    AbstractInsnNode original = body.at(edit.at());
    reachProbe.ifPresent(
        probe -> {
          code.insertBefore(original, probes.ask(Infection.always(), probe));
          code.insertBefore(original, new InsnNode(Opcodes.POP));
        });
    code.insertBefore(original, edit.replacement());
    code.remove(original);
  }

  private ParsedClass parse(byte[] classFile) {
    return new ParsedClass(classFile, scope, names, ignoreRules);
  }
}
