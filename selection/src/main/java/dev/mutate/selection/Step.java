package dev.mutate.selection;

import dev.mutate.model.Matrix;
import java.time.Duration;

/**
 * A test in its place in an order.
 *
 * @param kills the mutants that it kills, or has a part in killing
 * @param own those among them that no other tests of the project kill
 * @param added those that the tests before it leave alive
 * @param time with its class's set-up, if it is the first of that class
 * @param hasFailed whether it failed recently
 */
public record Step(
    Matrix.Test test, int kills, int own, int added, Duration time, boolean hasFailed) {}
