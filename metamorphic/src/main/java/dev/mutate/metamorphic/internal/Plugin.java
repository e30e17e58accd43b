package dev.mutate.metamorphic.internal;

import dev.mutate.metamorphic.Relation;
import dev.mutate.metamorphic.Relations;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/** Loads a plugin's relations, and says why if that fails. */
public final class Plugin {
  private static final String API = Relations.class.getPackageName();

  private Plugin() {}

  static boolean isOne(Class<?> type) {
    return Relations.class.isAssignableFrom(type)
        && !Modifier.isAbstract(type.getModifiers())
        && type.getCanonicalName() != null;
  }

  /**
   * The relations by name. They are made on another thread, so that a plugin which hangs is named.
   *
   * @throws Complaint if they cannot be had
   */
  static Map<String, Relation> load(String name, Duration limit) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    FutureTask<Map<String, Relation>> loading =
        new FutureTask<>(() -> relations(Class.forName(name, true, loader)));
    Thread thread = new Thread(loading, "loading " + name);
    thread.setDaemon(true);
    thread.start();
    try {
      return loading.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException failure) {
      Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
      throw cause instanceof Complaint complaint
          ? complaint
          : complaint(name, advice(cause).orElse("does not load: " + cause), cause);
    } catch (TimeoutException late) {
      throw complaint(
          name,
          "hangs: it gave no relations in "
              + limit.toMillis() / 1000.0
              + " s. Let its constructor and relations() only declare them.",
          null);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw complaint(name, "was interrupted while it loaded.", interrupted);
    } finally {
      loading.cancel(true);
    }
  }

  private static Map<String, Relation> relations(Class<?> type) {
    if (!isOne(type)) {
      throw complaint(
          type.getName(),
          "is no class that implements "
              + Relations.class.getName()
              + ". Mend it, or its line in META-INF/services.",
          null);
    }
    if (Stream.of(type.getDeclaredConstructors()).allMatch(each -> each.getParameterCount() > 0)) {
      throw complaint(type.getName(), "has no constructor without arguments. Add one.", null);
    }
    List<Relation> relations = ((Relations) ReflectionSupport.newInstance(type)).relations();
    if (relations == null || relations.stream().anyMatch(Objects::isNull)) {
      throw complaint(
          type.getName(), "gave null from relations(). Return a list of relations.", null);
    }
    Map<String, Relation> byName = new LinkedHashMap<>();
    for (Relation relation : relations) {
      if (byName.put(relation.name(), relation) != null) {
        throw complaint(
            type.getName(), "has two relations named '" + relation.name() + "'. Rename one.", null);
      }
    }
    return byName;
  }

  /** For a failure that comes from how the plugin was built. */
  public static Optional<String> advice(@Nullable Throwable failure) {
    if (failure instanceof UnsupportedClassVersionError) {
      return Optional.of(
          "was compiled for a newer Java than it runs on. Compile it with --release 17.");
    }
    if (failure instanceof LinkageError
        && String.valueOf(failure.getMessage()).replace('/', '.').contains(API)) {
      return Optional.of(
          "was built for another version of Mutate's API. Compile it against this version of mutate-metamorphic.");
    }
    return failure instanceof NoClassDefFoundError
            && failure.getCause() instanceof ClassNotFoundException missing
        ? Optional.of(
            "needs "
                + missing.getMessage()
                + ", which is not on the class path. Add the jar that holds it.")
        : Optional.empty();
  }

  private static Complaint complaint(String name, String problem, @Nullable Throwable cause) {
    return new Complaint("The plugin " + name + " " + problem, cause);
  }
}
