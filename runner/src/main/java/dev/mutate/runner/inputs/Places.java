package dev.mutate.runner.inputs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names for files that stay right when the project moves to another folder or machine. */
public final class Places {
  private static final Path HOME = Path.of(System.getProperty("user.home")).toAbsolutePath();
  private static final Pattern IN_ROOT = Pattern.compile("root (\\d+):(.*)", Pattern.DOTALL);
  private static final String IN_PROJECT = "project:";
  private static final String IN_HOME = "home:";
  private static final String ON_MACHINE = "machine:";

  private final Path workdir;
  private final List<Path> roots;
  private final Set<Path> covered = new HashSet<>();

  /**
   * Makes the names for one module.
   *
   * @param roots its classes and tests, as they are on the workers' class path
   * @param covered what is no data: the libraries, the JDK and our own files
   */
  public Places(Path workdir, List<Path> roots, List<Path> covered) {
    this.workdir = real(workdir);
    this.roots = roots.stream().map(Places::real).toList();
    covered.forEach(each -> this.covered.add(real(each)));
    Stream.of("/proc", "/sys", "/dev", "/etc")
        .forEach(each -> this.covered.add(real(Path.of(each))));
  }

  /** With the links resolved in as much of it as exists. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(path.getFileName());
    }
  }

  public static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** The name of a file by its absolute path; empty if it is no data. */
  public Optional<String> name(Path path) {
    Path parent = path.getParent();
    // A link in the project can be pointed elsewhere, so there the link is what is named.
    Path file =
        path.startsWith(workdir) || parent == null
            ? path
            : real(parent).resolve(path.getFileName());
    for (int index = 0; index < roots.size(); index++) {
      if (file.startsWith(roots.get(index))) {
        return Optional.of("root " + index + ":" + slashed(roots.get(index).relativize(file)));
      }
    }
    if (isCovered(file) || isCovered(real(file))) {
      return Optional.empty();
    }
    Path shared = workdir;
    while (shared != null && !file.startsWith(shared)) {
      shared = shared.getParent();
    }
    if (shared != null
        && (shared.equals(workdir) || (shared.getNameCount() > 1 && !HOME.startsWith(shared)))) {
      return Optional.of(IN_PROJECT + slashed(workdir.relativize(file)));
    }
    return Optional.of(
        file.startsWith(HOME)
            ? IN_HOME + slashed(HOME.relativize(file))
            : ON_MACHINE + slashed(file).replaceFirst("^/", ""));
  }

  private boolean isCovered(Path file) {
    // A class path can hold the project's own folder, whose files are data all the same.
    Path place = file;
    while (place != null && !covered.contains(place) && !place.equals(workdir)) {
      place = place.getParent();
    }
    return place != null && !place.equals(workdir);
  }

  /** Where the file of this name is today. */
  public Path file(String name) {
    Matcher inRoot = IN_ROOT.matcher(name);
    Path base;
    if (inRoot.matches()) {
      base = roots.get(Math.min(Integer.parseInt(inRoot.group(1)), roots.size() - 1));
    } else if (name.startsWith(IN_PROJECT)) {
      base = workdir;
    } else {
      base = name.startsWith(IN_HOME) ? HOME : workdir.getRoot();
    }
    return base.resolve(name.substring(name.indexOf(':') + 1)).normalize();
  }

  /** The name by which a class loader finds this file, if it lies among the classes or tests. */
  static Optional<String> resource(String name) {
    return Optional.of(IN_ROOT.matcher(name)).filter(Matcher::matches).map(match -> match.group(2));
  }

  /** A message or an argument without the paths of this checkout and this machine. */
  public String withoutPaths(String text) {
    String temp = Path.of(System.getProperty("java.io.tmpdir")).toString();
    return replace(
        replace(replace(text, workdir.toString(), "."), HOME.toString(), "~"), temp, "$TMPDIR");
  }

  private static String replace(String text, String folder, String name) {
    return folder.length() > 1 && text.contains(folder)
        ? text.replaceAll(
            "(?<![\\w.])" + Pattern.quote(folder) + "(?![\\w.-])", Matcher.quoteReplacement(name))
        : text;
  }
}
