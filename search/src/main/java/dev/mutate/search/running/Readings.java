package dev.mutate.search.running;

import java.util.Arrays;

/** What the probes measured in the last run of the original. */
public final class Readings {
  private static final byte BELOW = 1;
  private static final byte AT = 2;
  private static final byte ABOVE = 4;
  private static final byte INFECTED = 8;

  private final byte[] seen;
  private final byte[] everSeen;
  private final double[] nearest;
  private final int[] reached;
  private int count;

  Readings(int probes) {
    seen = new byte[probes];
    everSeen = new byte[probes];
    nearest = new double[probes];
    reached = new int[probes];
  }

  void clear() {
    for (int at = 0; at < count; at++) {
      seen[reached[at]] = 0;
    }
    count = 0;
  }

  void note(int probe, boolean infected, double difference) {
    // Other threads may race for the count.
    int next = count;
    if (seen[probe] == 0 && next < reached.length) {
      reached[next] = probe;
      count = next + 1;
      nearest[probe] = difference;
    } else if (Math.abs(difference) < Math.abs(nearest[probe])) {
      nearest[probe] = difference;
    }
    int side = difference < 0 ? BELOW : difference == 0 ? AT : ABOVE;
    seen[probe] |= (byte) (side | (infected ? INFECTED : 0));
  }

  public int[] reached() {
    return Arrays.copyOf(reached, count);
  }

  public boolean isReached(int probe) {
    return seen[probe] != 0;
  }

  /** Whether the mutant would have given another value there. */
  public boolean isInfected(int probe) {
    return (seen[probe] & INFECTED) != 0;
  }

  /** The left operand minus the right one, where they were nearest. */
  public double difference(int probe) {
    return nearest[probe];
  }

  /** Whether some comparison came out as in no run that was asked about before. */
  public boolean takeNovelty() {
    boolean isNew = false;
    for (int at = 0; at < count; at++) {
      int probe = reached[at];
      isNew |= (seen[probe] & ~everSeen[probe]) != 0;
      everSeen[probe] |= seen[probe];
    }
    return isNew;
  }
}
