package dev.mutate.metamorphic;

import java.util.List;
import java.util.function.Predicate;

/**
 * The method under test, and the inputs that it is meant for.
 *
 * @param skipped the exceptions by which it says that an input is none of them
 */
record Subject<I, O>(
    OneArgument.Method<I, O> method,
    Predicate<I> precondition,
    List<Class<? extends Throwable>> skipped) {}
