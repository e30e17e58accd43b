package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import dev.mutate.mutator.code.ClassFiles;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Says which instructions of a method have no counterpart in the source. */
public final class CompilerMade {
  private static final List<Filter> SHARED =
      List.of(
          new SyntheticMethods(),
          new EnumMembers(),
          new ForEachLoops(),
          new StringSwitches(),
          new PatternSwitches(),
          new ImplicitCalls());

  private static final List<Filter> JAVA =
      withShared(
          new RecordMembers(),
          new MethodReferences(),
          new Assertions(),
          new ResourceClosing(),
          new OldResourceClosing(),
          new EcjResourceClosing(),
          new RecordPatterns(),
          new LombokMethods(),
          new LombokStatements());

  private static final List<Filter> KOTLIN =
      withShared(
          new KotlinMembers(),
          new KotlinProperties(),
          new KotlinIntrinsics(),
          new KotlinDefaults(),
          new KotlinWhens(),
          new KotlinLoops(),
          new KotlinArrays(),
          new KotlinInlining(),
          new KotlinLibrary(),
          new KotlinCoroutines());

  private CompilerMade() {}

  private static List<Filter> withShared(Filter... filters) {
    return Stream.concat(SHARED.stream(), Stream.of(filters)).toList();
  }

  public static BitSet in(Body body) {
    BitSet made = new BitSet();
    for (Filter filter : ClassFiles.isKotlin(body.owner()) ? KOTLIN : JAVA) {
      filter.markMethod(body, made);
      for (int at = 0; at < body.size(); at++) {
        filter.mark(body, at, made);
      }
    }
    return made;
  }
}
