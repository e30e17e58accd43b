package dev.mutate.metamorphic;

import java.util.List;

/**
 * A plugin with relations. It needs a constructor without arguments. Mutate finds it if its name is
 * in {@code META-INF/services/dev.mutate.metamorphic.Relations}, or if it is named like a test
 * class, which also makes {@code mvn test} run it.
 */
public interface Relations {
  /**
   * The relations, each with a name of its own. This is called often, so it should only declare.
   */
  List<Relation> relations();
}
