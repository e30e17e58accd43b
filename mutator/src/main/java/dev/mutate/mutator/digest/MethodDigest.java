package dev.mutate.mutator.digest;

import java.util.Map;
import java.util.Set;

/**
 * A method with code.
 *
 * @param key a name that outlives edits elsewhere, with its class
 * @param hash changes with its code, and with the declaration of a field that it uses
 * @param uses the internal names of the project's classes that its code names
 * @param isUnsteady whether it uses the clock, randomness, threads, files or sockets
 * @param outside what it may do to state that is not the project's
 * @param staticState the static fields that it uses and that can change, each with whether it may
 *     change it
 * @param firstLine 0 without line numbers
 */
public record MethodDigest(
    String name,
    String descriptor,
    String key,
    long hash,
    Set<String> uses,
    boolean isUnsteady,
    Outside outside,
    Map<String, Boolean> staticState,
    int firstLine,
    int lastLine) {
  public boolean isInitializer() {
    return name.equals("<clinit>");
  }
}
