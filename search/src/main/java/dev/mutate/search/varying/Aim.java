package dev.mutate.search.varying;

import dev.mutate.search.script.Member;
import java.util.List;

/**
 * What a script is being varied for.
 *
 * @param home the package of the test
 * @param goesInside whether it may call what only that package can
 * @param entries the members above the mutant, the nearest first
 * @param difference how far apart the operands of the deciding comparison were
 */
public record Aim(
    String home,
    boolean goesInside,
    List<Member> entries,
    List<String> words,
    List<Double> numbers,
    double difference) {}
