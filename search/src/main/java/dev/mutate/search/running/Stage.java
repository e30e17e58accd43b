package dev.mutate.search.running;

import dev.mutate.protocol.Brief;
import dev.mutate.search.script.Classes;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What all runs of a search share: the woven classes, the libraries, and what must not be called.
 */
public final class Stage {
  /** How often a member may meet the fence or the watchdog. Once may be a library's set-up. */
  private static final int STRIKES = 3;

  /** A call that is this slow so often in a row would use up the search's time. */
  private static final Duration SLOW = Duration.ofMillis(100);

  private static final int SLOW_CALLS = 4;

  private final Map<String, byte[]> woven = new TreeMap<>();
  private final ClassLoader libraries;
  private final List<String> settings;
  private final Set<String> banned;
  private final Map<String, Integer> strikes = new HashMap<>();
  private final Map<String, Integer> slowCalls = new HashMap<>();
  private final Readings readings;
  private final Watchdog watchdog;

  public Stage(Brief.Project project, List<String> banned, Watchdog watchdog) throws IOException {
    try (ZipFile archive = new ZipFile(project.archive())) {
      for (ZipEntry entry : Collections.list(archive.entries())) {
        woven.put(entry.getName().replace('/', '.'), archive.getInputStream(entry).readAllBytes());
      }
    }
    List<URL> urls = new ArrayList<>();
    for (String entry : project.classPath()) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    libraries = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    settings = project.settings();
    this.banned = new HashSet<>(banned);
    readings = new Readings(project.probes());
    this.watchdog = watchdog;
  }

  /** A copy of the project's classes, none of them initialized. */
  public Classes newClasses() {
    return new Classes(new ProjectLoader());
  }

  public Set<String> classNames() {
    return woven.keySet();
  }

  public Readings readings() {
    return readings;
  }

  public boolean isBanned(String member) {
    return banned.contains(member);
  }

  void strike(String member) {
    if (strikes.merge(member, 1, Integer::sum) >= STRIKES) {
      banned.add(member);
    }
  }

  void noteTime(String member, long nanos) {
    if (nanos < SLOW.toNanos()) {
      slowCalls.remove(member);
    } else if (slowCalls.merge(member, 1, Integer::sum) >= SLOW_CALLS) {
      banned.add(member);
    }
  }

  public List<String> settings() {
    return settings;
  }

  Watchdog watchdog() {
    return watchdog;
  }

  private final class ProjectLoader extends ClassLoader {
    ProjectLoader() {
      super(libraries);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] bytes = woven.get(name);
      if (bytes == null) {
        return name.equals(Gauges.class.getName()) ? Gauges.class : libraries.loadClass(name);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
