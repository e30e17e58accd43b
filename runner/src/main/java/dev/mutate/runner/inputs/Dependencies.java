package dev.mutate.runner.inputs;

import dev.mutate.history.Input;
import dev.mutate.history.Inputs;
import dev.mutate.model.Occasion;
import dev.mutate.mutator.digest.ClassDigest;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.protocol.Event;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says which inputs some work depends on. Those that it is seen to use bring others with them: a
 * method the classes that it names, and a class all that its initializer did. Sets of inputs are
 * the caller's to change, and any thread may call this.
 */
public final class Dependencies {
  private final Codebase codebase;
  private final ProbeTable probes;
  private final Places places;
  private final Inputs inputs;
  private final Reads reads;
  private final Map<Integer, Set<Integer>> brought = new HashMap<>();
  private final Map<Integer, Integer> methodsByProbe = new HashMap<>();

  public Dependencies(Codebase codebase, ProbeTable probes, Places places, Inputs inputs) {
    this.codebase = codebase;
    this.probes = probes;
    this.places = places;
    this.inputs = inputs;
    reads = new Reads(codebase, places, inputs);
  }

  public Codebase codebase() {
    return codebase;
  }

  public ProbeTable probes() {
    return probes;
  }

  public Places places() {
    return places;
  }

  public Inputs inputs() {
    return inputs;
  }

  public synchronized void addOutputs(Collection<String> files) {
    reads.addOutputs(files);
  }

  /** The methods that a stretch entered and what it read, without what those bring. */
  public synchronized BitSet usedIn(Event.Measured stretch) {
    BitSet used = new BitSet();
    for (int pair = 0; pair < stretch.hits().length; pair += 2) {
      enteredAt(stretch.hits()[pair] / 2).ifPresent(used::set);
    }
    stretch.read().forEach(note -> reads.input(note).ifPresent(used::set));
    return used;
  }

  /** Empty for a mutant, and for an initializer, which comes with its class. */
  public synchronized OptionalInt enteredAt(int probe) {
    int number =
        methodsByProbe.computeIfAbsent(
            probe,
            key ->
                probes
                    .method(probe)
                    .filter(each -> !each.method().isInitializer())
                    .map(each -> number(each.method()))
                    .orElse(-1));
    return number < 0 ? OptionalInt.empty() : OptionalInt.of(number);
  }

  /** Charges what an initializer did to all who use its class, and gives that class. */
  public synchronized int noteInitializer(Event.Measured segment) {
    Codebase.Member initializer = probes.method(segment.initializer()).orElseThrow();
    Set<Integer> ofClass = broughtBy(number(initializer.owner()));
    ofClass.add(number(initializer.method()));
    usedIn(segment).stream().forEach(ofClass::add);
    return number(initializer.owner());
  }

  /** Charges a class's members, which some library now has in a cache, to all who use it later. */
  public synchronized void noteRemembered(int members) {
    broughtBy(inputs.number(Input.Kind.CLASS, inputs.get(members).name())).add(members);
  }

  /** These inputs, all that they bring, and the set-up. */
  public synchronized BitSet closure(BitSet used) {
    BitSet all = (BitSet) used.clone();
    Deque<Integer> left = new ArrayDeque<>(used.stream().boxed().toList());
    while (!left.isEmpty()) {
      for (int next : broughtBy(left.remove())) {
        if (!all.get(next)) {
          all.set(next);
          left.add(next);
        }
      }
    }
    Setup.PARTS.forEach(part -> all.set(inputs.number(Input.Kind.SETUP, part.name())));
    return all;
  }

  private Set<Integer> broughtBy(int number) {
    return brought.computeIfAbsent(
        number, key -> named(inputs.get(number)).collect(Collectors.toCollection(HashSet::new)));
  }

  private Stream<Integer> named(Input input) {
    Stream<ClassDigest> owner = codebase.ownerOf(input.name()).stream();
    return switch (input.kind()) {
      case METHOD ->
          Stream.concat(
              owner.map(this::number),
              codebase.methodWithKey(input.name()).stream()
                  .flatMap(member -> classes(member.method().uses())));
      case MEMBERS, TESTS -> owner.map(this::number);
      // Any method that has no probe may have run.
      case CLASS ->
          owner.flatMap(
              type ->
                  Stream.concat(
                      classes(type.needs()),
                      type.methods().stream()
                          .filter(method -> probes.probe(method).isEmpty())
                          .map(this::number)));
      default -> Stream.of();
    };
  }

  private Stream<Integer> classes(Set<String> names) {
    return names.stream().flatMap(name -> codebase.type(name).stream()).map(this::number);
  }

  public int number(ClassDigest type) {
    return inputs.number(Input.Kind.CLASS, type.key());
  }

  public int number(MethodDigest method) {
    return inputs.number(Input.Kind.METHOD, method.key());
  }

  /** Today's versions of these inputs. */
  public BitSet renewed(BitSet numbers) {
    BitSet renewed = new BitSet();
    numbers.stream()
        .mapToObj(inputs::get)
        .filter(this::isStillNamed)
        .forEach(input -> renewed.set(inputs.number(input.kind(), input.name())));
    return renewed;
  }

  private boolean isStillNamed(Input input) {
    return switch (input.kind()) {
      case METHOD -> codebase.methodWithKey(input.name()).isPresent();
      case CLASS, MEMBERS, TESTS -> codebase.ownerOf(input.name()).isPresent();
      default -> true;
    };
  }

  /** Which tests there are. */
  public BitSet suite() {
    return whole(Present.SUITE);
  }

  /** The tests and all the code. */
  public BitSet code() {
    return whole(Present.SUITE, Present.CODE);
  }

  /** For work that was not seen in full: all but the files outside the classes and tests. */
  public BitSet everything() {
    return whole(Present.SUITE, Present.CODE, Present.RESOURCES);
  }

  private BitSet whole(String... names) {
    BitSet whole = new BitSet();
    Stream.of(names).forEach(name -> whole.set(inputs.number(Input.Kind.WHOLE, name)));
    return closure(whole);
  }

  /** Whether one of these is a method that may meet what others left in a static field. */
  public boolean useStaticState(BitSet numbers) {
    return numbers.stream()
        .mapToObj(inputs::get)
        .flatMap(input -> codebase.methodWithKey(input.name()).stream())
        .anyMatch(member -> !member.method().staticState().isEmpty());
  }

  /** These inputs, but for the methods outside the tests that use no static field. */
  public BitSet withoutStatelessCode(BitSet numbers) {
    BitSet rest = (BitSet) numbers.clone();
    numbers.stream()
        .filter(
            number ->
                codebase
                    .methodWithKey(inputs.get(number).name())
                    .filter(
                        member ->
                            !codebase.isTest(member.owner())
                                && member.method().staticState().isEmpty())
                    .isPresent())
        .forEach(rest::clear);
    return rest;
  }

  /** The broadest change among these inputs; empty if they are as they were. */
  public Optional<Occasion> changeIn(BitSet numbers) {
    List<Occasion> order =
        Stream.concat(Setup.PARTS.stream(), Stream.of(Occasion.DATA, Occasion.CODE, Occasion.TESTS))
            .toList();
    return inputs
        .changedAmong(numbers)
        .map(this::occasion)
        .min(Comparator.comparing(order::indexOf));
  }

  private Occasion occasion(Input input) {
    return switch (input.kind()) {
      case METHOD, CLASS, MEMBERS ->
          codebase.ownerOf(input.name()).filter(codebase::isTest).isPresent()
              ? Occasion.TESTS
              : Occasion.CODE;
      case TESTS -> Occasion.TESTS;
      case RESOURCE -> input.name().endsWith(".class") ? Occasion.CODE : Occasion.DATA;
      case FILE, LISTING, VARIABLE -> Occasion.DATA;
      case SETUP -> Occasion.valueOf(input.name());
      case WHOLE ->
          switch (input.name()) {
            case Present.CODE -> Occasion.CODE;
            case Present.SUITE -> Occasion.TESTS;
            default -> Occasion.DATA;
          };
    };
  }
}
