package dev.mutate.metamorphic;

import java.util.Random;

/** Makes a second input from the first. {@link FollowUps} has ready ones. */
@FunctionalInterface
public interface FollowUp<I> {
  /**
   * Gives the follow-up, or the source itself if it has none.
   *
   * @param random for all its choices, so that a seed replays them
   */
  I from(I source, Random random);

  default FollowUp<I> andThen(FollowUp<I> next) {
    return (source, random) -> next.from(from(source, random), random);
  }
}
