package dev.mutate.survivors.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutate.equivalence.program.Program;
import dev.mutate.equivalence.program.Routine;
import java.io.File;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Watches every instruction of a real library, and lets the JVM verify and run the result. */
public class OverlayTest {
  private static final Set<Integer> SEEN = new HashSet<>();

  public static void see(Object[] values, int point) {
    SEEN.add(point);
  }

  public static void seeNumbers(Object[] pair, int point) {
    assertThat(pair).hasSize(2).doesNotContainNull();
  }

  public static void seeReferences(Object[] pair, int point) {
    assertThat(pair).hasSize(2);
  }

  @Test
  void watchedCodeVerifiesAndDoesWhatItDid() throws Exception {
    Map<String, byte[]> files = classesBeside(Type.class);
    Program program = new Program(files.keySet(), files::get);
    List<Watch> watches = new ArrayList<>();
    for (ClassNode type : program.classes().all()) {
      type.methods.stream()
          .filter(method -> method.instructions.size() > 0)
          .map(method -> new Routine(type, method))
          .forEach(
              method -> {
                BitSet points = new BitSet();
                // The largest methods have no room for more.
                points.set(0, Math.min(program.body(method).size(), 600));
                watches.add(new Watch(method, points, List.of(), List.of()));
              });
    }

    Overlay overlay = Overlay.of(watches, files::get, Type.getInternalName(OverlayTest.class));

    assertThat(overlay.classes().keySet()).isEqualTo(files.keySet());
    ClassLoader loader = loaderOf(overlay.classes());
    for (String name : files.keySet()) {
      Class.forName(name.replace('/', '.'), true, loader);
    }
    String descriptor = "(JLa/B;[[D)J";
    assertThat(
            loader
                .loadClass(Type.class.getName())
                .getMethod("getArgumentsAndReturnSizes", String.class)
                .invoke(null, descriptor))
        .isEqualTo(Type.getArgumentsAndReturnSizes(descriptor));
    assertThat(SEEN)
        .extracting(point -> overlay.points().get(point).watch().method().method().name)
        .contains("getArgumentsAndReturnSizes");
  }

  private static Map<String, byte[]> classesBeside(Class<?> type) throws Exception {
    Map<String, byte[]> files = new HashMap<>();
    try (ZipFile jar =
        new ZipFile(new File(type.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("org/.*\\.class")) {
          files.put(
              entry.getName().replace(".class", ""), jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return files;
  }

  private static ClassLoader loaderOf(Map<String, byte[]> classes) {
    return new ClassLoader(OverlayTest.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] own = classes.get(name.replace('.', '/'));
        if (own == null) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, own, 0, own.length);
      }
    };
  }
}
