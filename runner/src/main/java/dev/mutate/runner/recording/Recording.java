package dev.mutate.runner.recording;

import dev.mutate.history.SuiteTrace;
import dev.mutate.history.Trace;
import dev.mutate.mutator.digest.MethodDigest;
import dev.mutate.mutator.digest.Outside;
import dev.mutate.runner.inputs.Dependencies;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What the suite does without a mutant: in a fresh JVM, and then again in the same one. */
public final class Recording {
  private final List<String> testClasses;
  private final List<Unit> units = new ArrayList<>();
  private final Map<String, List<Unit>> unitsBelow = new HashMap<>();
  private final Coverage coverage;
  private final OneTimeCode oneTimeCode;
  private final Sharing sharing;
  private final Writers writers;
  private final SuiteTrace suite;
  private final List<String> failedSecondTime;
  private final boolean isNew;
  private final List<String> usualChanges;
  private final Spread spread;
  private final WarmUp warmUp;

  /**
   * Reads a trace.
   *
   * @param isNew whether its latest generation was recorded in this run
   */
  Recording(
      List<String> testClasses,
      SuiteTrace suite,
      Dependencies dependencies,
      List<String> failedSecondTime,
      boolean isNew) {
    this.testClasses = testClasses;
    this.suite = suite;
    this.failedSecondTime = failedSecondTime;
    this.isNew = isNew;
    coverage = new Coverage(suite);
    writers = new Writers(suite, dependencies);
    sharing = Sharing.of(suite, dependencies.places());
    BitSet unsteady = entering(dependencies.probes().methodsThat(MethodDigest::isUnsteady));
    spread =
        new Spread(
            suite,
            entering(dependencies.probes().methodsThat(each -> each.outside() != Outside.NOTHING)),
            entering(dependencies.probes().methodsThat(each -> each.outside() == Outside.WRITES)));
    usualChanges =
        suite.all().flatMap(trace -> trace.effects().jdkChanges().stream()).distinct().toList();

    for (Trace trace : suite.units()) {
      // Without probes nothing is known of what a test uses.
      boolean isUnsteady = dependencies.probes().isEmpty() || unsteady.get(units.size());
      Unit unit =
          new Unit(
              units.size(),
              trace.id(),
              trace.test().name(),
              trace.test().classId(),
              trace.test().className(),
              trace.cost().time(),
              trace.cost().longest(),
              trace.cost().steps(),
              isUnsteady,
              Channels.hasField(trace.effects()));
      units.add(unit);
      Ids.withAncestors(unit.id())
          .forEach(id -> unitsBelow.computeIfAbsent(id, key -> new ArrayList<>()).add(unit));
    }
    oneTimeCode = new OneTimeCode(suite, units);
    warmUp = new WarmUp(suite.totals(), units);
  }

  private BitSet entering(IntStream methods) {
    BitSet entering = new BitSet();
    methods.forEach(probe -> entering.or(coverage.reaching(probe)));
    return entering;
  }

  /**
   * Whether all that the tests which infect a mutant leave behind is in the project's own classes.
   */
  public boolean staysInProject(int probe) {
    return !leavesJdkChanged()
        && !coverage.isReachedOutsideTests(probe)
        && !spread.writeOutside(coverage.infecting(probe));
  }

  /** Likewise, and no test meets the mutant through what its code made once for another. */
  public boolean staysWithItsTests(int probe) {
    return staysInProject(probe) && !oneTimeCode.has(probe);
  }

  /** The units that ran a method, or may read what it left when it ran for another. */
  public BitSet dependingOn(int method) {
    BitSet depending = new BitSet();
    units.forEach(unit -> depending.set(unit.index(), trace(unit).inputs().get(method)));
    return depending;
  }

  /** Whether some test leaves a setting of the JDK changed, which any other may then meet. */
  public boolean leavesJdkChanged() {
    return !usualChanges.stream().allMatch(Channels::isThread);
  }

  /** These units, and the others of their outermost classes. */
  public BitSet wholeClasses(BitSet some) {
    BitSet all = new BitSet();
    some.stream()
        .mapToObj(index -> units.get(index).classId())
        .distinct()
        .forEach(id -> unitsAt(id).forEach(unit -> all.set(unit.index())));
    return all;
  }

  public Spread spread() {
    return spread;
  }

  public int generation() {
    return suite.generation();
  }

  public Trace trace(Unit unit) {
    return suite.units().get(unit.index());
  }

  /** Discovery, and the time between classes. */
  public Trace outside() {
    return suite.outside();
  }

  /** All that these units depend on. */
  public BitSet inputs(Collection<Unit> some) {
    BitSet inputs = new BitSet();
    some.forEach(unit -> inputs.or(trace(unit).inputs()));
    return inputs;
  }

  /** The other units that may have left the state which a test or container meets. */
  public List<Unit> writersFor(String id) {
    return units(ofWriters(id, Writers.Found::units));
  }

  /** Those before a unit that may write a file which it only reads. */
  public List<Unit> fileSuppliersFor(Unit unit) {
    return writersFor(unit.id()).stream()
        .filter(each -> each.index() < unit.index())
        .filter(each -> Channels.suppliesFile(trace(each).effects(), trace(unit).effects()))
        .toList();
  }

  /** Whether a unit may write a static field, or change what one holds. */
  public boolean changesField(Unit unit) {
    return Channels.changesField(trace(unit).effects());
  }

  /** Whether a unit leaves a setting of the JDK changed, such as a system property. */
  public boolean changesJdk(Unit unit) {
    return Channels.jdkSettings(trace(unit).effects()).findAny().isPresent();
  }

  /** What the state that a test or container meets depends on. */
  public BitSet inputsOfWritersFor(String id) {
    return ofWriters(id, Writers.Found::inputs);
  }

  private BitSet ofWriters(String id, Function<Writers.Found, BitSet> part) {
    BitSet all = new BitSet();
    unitAt(id).map(writers::seenBy).map(part).ifPresent(all::or);
    return all;
  }

  /** Whether this run found the unit new or changed. */
  public boolean isNew(Unit unit) {
    return isNew && trace(unit).changedIn() == suite.generation();
  }

  /** The classes that select the whole suite, in its order. */
  public List<String> testClasses() {
    return testClasses;
  }

  public List<Unit> units() {
    return units;
  }

  public List<Unit> units(BitSet indexes) {
    return indexes.stream().mapToObj(units::get).toList();
  }

  /** The units in a container, or the one that is or holds this test. Empty for an unknown id. */
  public List<Unit> unitsAt(String id) {
    List<Unit> below = unitsBelow.get(id);
    if (below != null) {
      return below;
    }
    return Ids.withAncestors(id).stream()
        .flatMap(
            ancestor ->
                unitsBelow.getOrDefault(ancestor, List.of()).stream()
                    .limit(1)
                    .filter(unit -> unit.id().equals(ancestor)))
        .toList();
  }

  /** The first of those. */
  public Optional<Unit> unitAt(String id) {
    return unitsAt(id).stream().findFirst();
  }

  public Coverage coverage() {
    return coverage;
  }

  public OneTimeCode oneTimeCode() {
    return oneTimeCode;
  }

  public Sharing sharing() {
    return sharing;
  }

  /** The changes to the JDK's state that tests leave behind without a mutant. */
  public List<String> usualChanges() {
    return usualChanges;
  }

  /** Whether a change to the JDK is a thread that tests leave behind without a mutant too. */
  public boolean isUsualThread(String change) {
    return Channels.isThread(change) && usualChanges.contains(change);
  }

  /** The ids of tests that passed in the fresh JVM, but not when they ran again. */
  public List<String> failedSecondTime() {
    return failedSecondTime;
  }

  /** What the suite takes in a fresh JVM. */
  public Duration suiteTime() {
    return suite.totals().time();
  }

  public WarmUp warmUp() {
    return warmUp;
  }
}
