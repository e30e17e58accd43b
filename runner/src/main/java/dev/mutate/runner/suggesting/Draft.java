package dev.mutate.runner.suggesting;

import dev.mutate.model.Mutant;
import dev.mutate.protocol.News;
import java.util.Set;

/**
 * A test that was found, with its name.
 *
 * @param mutant the one that it was made for
 * @param kills the ids of those that it failed on in the search
 */
record Draft(String className, String method, Mutant mutant, Set<String> kills, News.Found found) {
  /** As a verdict names it. */
  String name() {
    return className + "#" + method;
  }
}
