package dev.mutate.mutator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutate.model.Hash;
import dev.mutate.model.Ignore;
import dev.mutate.model.Mutant;
import dev.mutate.model.Operator;
import dev.mutate.model.Scope;
import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import dev.mutate.mutator.digest.ClassNames;
import dev.mutate.mutator.digest.Hashes;
import dev.mutate.mutator.digest.Lambdas;
import dev.mutate.mutator.filters.CompilerMade;
import dev.mutate.mutator.filters.Copies;
import dev.mutate.mutator.ignore.IgnoreRules;
import dev.mutate.mutator.ignore.IgnoredCode;
import dev.mutate.mutator.operators.Change;
import dev.mutate.mutator.operators.Operators;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A class and its faults. Weaving or editing uses it up. */
final class ParsedClass {
  private record Origin(AbstractInsnNode instruction, Operator operator, String variant) {}

  private record Kind(String place, Operator operator, String variant) {}

  private final ClassNode type;
  private final List<Fault> faults = new ArrayList<>();

  /** A class in which nothing is mutated. */
  ParsedClass(byte[] classFile) {
    type = ClassFiles.read(classFile);
  }

  ParsedClass(byte[] classFile, Scope scope, ClassNames names, IgnoreRules ignoreRules) {
    this(classFile);
    if (scope.hasClass(className())) {
      findFaults(scope, names, ignoreRules);
    }
  }

  ClassNode type() {
    return type;
  }

  String className() {
    return type.name.replace('/', '.');
  }

  /** By method, then by position in the bytecode. */
  List<Fault> faults() {
    return faults;
  }

  private void findFaults(Scope scope, ClassNames names, IgnoreRules ignoreRules) {
    List<Body> bodies = bodies();
    IgnoredCode ignored = ignoreRules.in(type, bodies);
    Lambdas lambdas = new Lambdas(type);
    Hashes hashes = new Hashes(type, lambdas, names);
    Accessors accessors = new Accessors(names::classFile);
    Map<Kind, Integer> counts = new HashMap<>();
    Map<Set<Long>, String> methodHashes = new HashMap<>();
    for (List<Fault.Site> sites : sitesByOrigin(bodies, scope.operators())) {
      Body body = sites.get(0).body();
      Change change = sites.get(0).change();
      MethodNode method = body.method();
      boolean isShared = sites.stream().anyMatch(site -> !site.body().equals(body));
      String place = isShared ? Lambdas.INITIALIZERS : lambdas.stableName(method, names);
      int rank =
          counts.merge(new Kind(place, change.operator(), change.variant()), 1, Integer::sum);
      List<MethodNode> methods =
          sites.stream()
              .map(site -> site.body().method())
              .flatMap(each -> Stream.of(each, lambdas.declaredMethod(each)))
              .toList();
      if (scope.operators().contains(change.operator())
          && scope.hasMethod(
              glob ->
                  methods.stream()
                      .anyMatch(each -> glob.matchesMethod(className(), each.name, each.desc)))) {
        String id =
            id(
                names.stable(type.name),
                place,
                change.operator().label(),
                change.variant(),
                String.valueOf(rank));
        Mutant mutant =
            new Mutant(
                id,
                className(),
                method.name,
                method.desc,
                ClassFiles.sourceFile(type),
                body.shownLine(change.at()),
                change.operator(),
                accessors.inSourceTerms(change, body),
                methodHashes.computeIfAbsent(
                    methodsOf(sites, hashes), each -> Hash.hex(Hash.inAnyOrder(each.stream()))),
                ignoreOf(sites, ignored));
        if (scope.hasId(id)) {
          faults.add(new Fault(mutant, sites));
        }
      }
    }
  }

  private static Set<Long> methodsOf(List<Fault.Site> sites, Hashes hashes) {
    return sites.stream()
        .map(site -> hashes.code(site.body().method()))
        .collect(Collectors.toSet());
  }

  /** Copies can differ: only one of the constructors that share an initializer may be annotated. */
  private static @Nullable Ignore ignoreOf(List<Fault.Site> sites, IgnoredCode ignored) {
    List<Ignore> found =
        sites.stream().flatMap(site -> ignored.of(site.body(), site.change()).stream()).toList();
    return found.size() == sites.size() ? found.get(0) : null;
  }

  private List<Body> bodies() {
    return type.methods.stream()
        .filter(method -> method.instructions.size() > 0)
        .map(method -> new Body(type, method))
        .toList();
  }

  private static Collection<List<Fault.Site>> sitesByOrigin(
      List<Body> bodies, Set<Operator> operators) {
    Copies copies = new Copies(bodies);
    Map<Origin, List<Fault.Site>> sites = new LinkedHashMap<>();
    for (Body body : bodies) {
      BitSet compilerMade = CompilerMade.in(body);
      for (Change change : Operators.changes(body, operators)) {
        if (!compilerMade.get(change.at())) {
          Origin origin =
              new Origin(copies.origin(body.at(change.at())), change.operator(), change.variant());
          sites.computeIfAbsent(origin, key -> new ArrayList<>()).add(new Fault.Site(body, change));
        }
      }
    }
    return sites.values();
  }

  private static String id(String... parts) {
    byte[] key = String.join("\n", parts).getBytes(UTF_8);
    UUID hash = UUID.nameUUIDFromBytes(key);
    return HexFormat.of()
        .toHexDigits(hash.getMostSignificantBits() ^ hash.getLeastSignificantBits());
  }
}
