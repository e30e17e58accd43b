package dev.mutate.metamorphic;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * What a call returned or threw.
 *
 * @param value null if it threw
 * @param thrown null if it returned
 */
public record Outcome<O>(@Nullable O value, @Nullable Throwable thrown) {
  /** Makes the call. An error that says more about the JVM than about the call is passed on. */
  public static <O> Outcome<O> of(Callable<? extends O> call) {
    try {
      return new Outcome<>(call.call(), null);
    } catch (Exception | AssertionError | StackOverflowError failure) {
      return new Outcome<>(null, failure);
    }
  }

  public boolean threw() {
    return thrown != null;
  }
}
