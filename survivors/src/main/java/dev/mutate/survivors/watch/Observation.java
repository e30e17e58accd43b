package dev.mutate.survivors.watch;

import java.util.List;

/**
 * What a {@link Watch} showed.
 *
 * @param looked how many of its tests ran for it
 */
public record Observation(List<Sighting> sightings, int looked) {
  public static final Observation NONE = new Observation(List.of(), 0);
}
