package dev.mutate.worker;

import dev.mutate.protocol.Request;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** The copies of the project's classes in this JVM. Libraries are loaded once, and stay warm. */
final class Loaders {
  /** Libraries keep some old loaders alive in their caches. */
  private static final int MAX_LOADERS = 1000;

  private final URL[] roots;
  private ClassLoader warm = ClassLoader.getSystemClassLoader();
  private ClassLoader scratch = warm;
  private int made;

  Loaders(List<String> paths) throws IOException {
    roots = new URL[paths.size()];
    for (int i = 0; i < roots.length; i++) {
      roots[i] = new File(paths.get(i)).getCanonicalFile().toURI().toURL();
    }
  }

  ClassLoader choose(Request.Loader choice) throws IOException {
    if (choice == Request.Loader.NEW_WARM) {
      warm = replace(warm);
    } else if (choice == Request.Loader.NEW_SCRATCH) {
      scratch = replace(scratch);
    }
    return choice == Request.Loader.WARM || choice == Request.Loader.NEW_WARM ? warm : scratch;
  }

  boolean areWornOut() {
    return made >= MAX_LOADERS;
  }

  private ClassLoader replace(ClassLoader old) throws IOException {
    if (old instanceof ProjectFirst loader) {
      loader.close();
    }
    made++;
    return new ProjectFirst(roots);
  }

  /** Resources still come from the parent, which has the same roots. */
  private static final class ProjectFirst extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    ProjectFirst(URL[] roots) {
      super(roots, ClassLoader.getSystemClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
          return loaded;
        }
        boolean isOwn =
            !name.startsWith("java.") && findResource(name.replace('.', '/') + ".class") != null;
        return isOwn ? findClass(name) : getParent().loadClass(name);
      }
    }

    @Override
    public Enumeration<URL> findResources(String name) {
      return Collections.emptyEnumeration();
    }
  }
}
