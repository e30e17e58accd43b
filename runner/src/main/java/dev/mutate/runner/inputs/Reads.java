package dev.mutate.runner.inputs;

import dev.mutate.history.Input;
import dev.mutate.history.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Turns the agent's notes of what was read into inputs. */
final class Reads {
  private final Codebase codebase;
  private final Places places;
  private final Inputs inputs;
  private final Set<String> outputs = new HashSet<>();
  private final Map<String, OptionalInt> known = new HashMap<>();

  Reads(Codebase codebase, Places places, Inputs inputs) {
    this.codebase = codebase;
    this.places = places;
    this.inputs = inputs;
  }

  /** Names files that tests write. What those hold follows from the tests' other inputs. */
  void addOutputs(Collection<String> files) {
    if (outputs.addAll(files)) {
      known.clear();
    }
  }

  OptionalInt input(String note) {
    return known.computeIfAbsent(note, this::find);
  }

  private OptionalInt find(String note) {
    String[] parts = note.split(" ", 2);
    String name = parts[1];
    return switch (parts[0]) {
      case "file", "folder" ->
          places
              .name(Path.of(name))
              .filter(file -> !outputs.contains(file))
              .map(file -> file(file, parts[0].equals("folder")))
              .orElse(OptionalInt.empty());
      case "resource" -> resource(name);
      case "variable" -> number(Input.Kind.VARIABLE, name);
      case "class" ->
          codebase
              .type(name)
              .map(type -> number(Input.Kind.MEMBERS, type.key()))
              .orElse(OptionalInt.empty());
      default -> number(Input.Kind.WHOLE, Present.RESOURCES);
    };
  }

  private OptionalInt file(String name, boolean isListed) {
    Optional<String> resource = Places.resource(name);
    if (resource.isEmpty()) {
      return number(isListed ? Input.Kind.LISTING : Input.Kind.FILE, name);
    }
    // Class loaders look at the roots themselves, and at the folders in them.
    boolean isLookedAt =
        !isListed && (resource.get().isEmpty() || Files.isDirectory(places.file(name)));
    return isLookedAt ? OptionalInt.empty() : resource(resource.get());
  }

  private OptionalInt resource(String name) {
    // No entry has such a name, and it may hold a path of this machine.
    if (name.startsWith("/") || name.startsWith("\\") || name.contains(":")) {
      return OptionalInt.empty();
    }
    return number(Input.Kind.RESOURCE, name.contains("./") ? withoutDots(name) : name);
  }

  /** Not by a Path: a resource's name has slashes on every system, and may hold any character. */
  static String withoutDots(String name) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : name.split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  private OptionalInt number(Input.Kind kind, String name) {
    return OptionalInt.of(inputs.number(kind, name));
  }
}
