package dev.mutate.runner.suggesting;

import dev.mutate.protocol.Code;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Chooses the names by which one file calls types. */
final class Imports {
  private final String home;
  private final House house;
  private final Map<String, String> bySimpleName = new HashMap<>();
  private final Set<String> types = new TreeSet<>();
  private final Set<String> methods = new TreeSet<>();

  /**
   * Starts with none.
   *
   * @param home the file's package with a dot after it, or empty
   */
  Imports(String home, House house) {
    this.home = home;
    this.house = house;
  }

  String name(Code.TypeName type) {
    String simple = type.name().substring(type.name().lastIndexOf('.') + 1);
    String meant =
        bySimpleName.computeIfAbsent(
            simple, key -> house.has(home + simple) ? home + simple : type.name());
    if (!meant.equals(type.name())) {
      return type.name();
    }
    if (!meant.equals(home + simple) && !meant.equals("java.lang." + simple)) {
      types.add(meant);
    }
    return simple;
  }

  String name(Code.Imported method) {
    methods.add(method.owner() + "." + method.name());
    return method.name();
  }

  String text() {
    return block("import static ", methods) + block("import ", types);
  }

  private static String block(String start, Set<String> names) {
    return names.isEmpty()
        ? ""
        : names.stream().map(name -> start + name + ";\n").collect(Collectors.joining()) + "\n";
  }
}
