package dev.mutate.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;

/** The entry point that {@code -javaagent} calls. */
public final class Agent {
  /** Not {@code java.io.tmpdir}, which the user may point at a folder that all workers share. */
  static final Path WORKER_FOLDER = Path.of(System.getProperty("mutate.worker.folder"));

  private Agent() {}

  /**
   * Starts the agent.
   *
   * @param arguments the features that are wanted, a comma, and the archive of woven classes
   */
  public static void premain(String arguments, Instrumentation instrumentation)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    String[] parts = arguments.split(",", 2);
    String features = parts[0];
    // It reads its size now, before a test can change the system properties.
    Switchboard.clear();
    Gateway.define(instrumentation);
    // Not retransform-capable: when Mockito retransforms a class, it then starts from the woven
    // one.
    instrumentation.addTransformer(new Installer(new ZipFile(parts[1])), false);
    if (features.contains("memo")) {
      instrumentation.addTransformer(new JUnitMemo(), false);
    }
    if (features.contains("brake")) {
      instrumentation.addTransformer(new Brake(), false);
    }
    boolean isSearch = features.contains("search");
    boolean isFenced = isSearch || Fence.isAskedFor();
    List<Hook> hooks = new ArrayList<>(isFenced ? Hook.GATES : List.of());
    for (Hook hook : Hook.TOUCHES) {
      if (features.contains("touches") || (isFenced && hook.mayChange())) {
        hooks.add(hook);
      }
    }
    if (isSearch) {
      hooks.addAll(Hook.DRAWS);
      Disguise.install(instrumentation);
    }
    if (!hooks.isEmpty()) {
      JdkHooks.install(hooks, instrumentation);
    }
  }
}
