package dev.mutate.agent;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Swaps in a woven class when its original loads. The archive has an entry for each class, under
 * its internal name, with the original's CRC-32 as its comment.
 */
public final class Installer implements ClassFileTransformer {
  /**
   * The JVM swallows what a transformer throws and loads the class unmutated, so we keep a note.
   */
  private static final Map<String, String> MISSED = new ConcurrentHashMap<>();

  private static final Set<String> INSTALLED = ConcurrentHashMap.newKeySet();

  private static volatile @Nullable ZipFile overlay;

  private final ZipFile archive;

  Installer(ZipFile archive) {
    this.archive = archive;
  }

  /** The classes that were loaded without their mutants, each with the cause. */
  public static Map<String, String> missed() {
    return Map.copyOf(MISSED);
  }

  /** From now on, the classes of this archive come before the woven ones. */
  public static void overlay(String file) throws IOException {
    overlay = new ZipFile(file);
  }

  /** Whether a loaded class is the project's, by its binary name. */
  static boolean isWoven(String className) {
    return INSTALLED.contains(className);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (loader == null || name == null || redefined != null) {
      return null;
    }
    try {
      return woven(name, original, loader);
    } catch (IOException | RuntimeException | VirtualMachineError failure) {
      MISSED.put(name, failure.toString());
      return null;
    }
  }

  private byte @Nullable [] woven(String name, byte[] original, ClassLoader loader)
      throws IOException {
    ZipFile first = overlay;
    ZipFile source = first != null && first.getEntry(name) != null ? first : archive;
    ZipEntry entry = source.getEntry(name);
    if (entry == null) {
      return null;
    }
    INSTALLED.add(name.replace('/', '.'));
    CRC32 checksum = new CRC32();
    checksum.update(original);
    if (!Long.toString(checksum.getValue()).equals(entry.getComment())) {
      MISSED.put(
          name,
          loader.getClass().getName()
              + " loaded another version of it, or one that an agent had changed");
      return null;
    }
    try (InputStream woven = source.getInputStream(entry)) {
      return woven.readAllBytes();
    }
  }
}
