package dev.mutate.protocol;

/** The unique ids that the engine for relations gives its tests. */
public final class RelationIds {
  private static final String PLUGIN = "[engine:mutate-relations]/[plugin:";

  private RelationIds() {}

  public static String ofPlugin(String className) {
    return PLUGIN + className + "]";
  }

  /** Whether this is a plugin or one of its relations. */
  public static boolean has(String id) {
    return id.startsWith(PLUGIN);
  }

  public static boolean isPlugin(String id) {
    return has(id) && id.indexOf('/', PLUGIN.length()) < 0;
  }
}
