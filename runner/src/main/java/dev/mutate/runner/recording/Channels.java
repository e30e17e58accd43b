package dev.mutate.runner.recording;

import dev.mutate.history.Trace;
import dev.mutate.protocol.Event;
import dev.mutate.runner.inputs.Dependencies;
import dev.mutate.runner.inputs.Places;
import dev.mutate.runner.workers.Resource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The static fields, files and ports through which one test can meet another. */
final class Channels {
  static final Trace.Effects NO_EFFECTS = new Trace.Effects(Set.of(), Set.of(), Set.of());

  private static final String FIELD = "field ";
  private static final String FILE = "file ";
  private static final String THREAD = "thread ";

  private final Dependencies dependencies;
  private final Map<String, Optional<String>> byNote = new HashMap<>();

  Channels(Dependencies dependencies) {
    this.dependencies = dependencies;
  }

  Trace.Effects of(List<Event.Measured> stretches) {
    Set<String> used = new HashSet<>();
    Set<String> changed = new HashSet<>();
    Set<String> jdkChanges = new HashSet<>();
    for (Event.Measured stretch : stretches) {
      stretch.read().forEach(note -> channel(note).ifPresent(used::add));
      stretch.changed().forEach(note -> channel(note).ifPresent(changed::add));
      jdkChanges.addAll(stretch.jdkChanges());
      Hits.forEach(
          stretch,
          (slot, count) ->
              dependencies
                  .probes()
                  .method(Hits.probe(slot))
                  .ifPresent(
                      member ->
                          member
                              .method()
                              .staticState()
                              .forEach(
                                  (field, mayWrite) ->
                                      (mayWrite ? changed : used).add(ofField(field)))));
    }
    used.addAll(changed);
    return new Trace.Effects(used, changed, jdkChanges);
  }

  static String ofField(String field) {
    return FIELD + field;
  }

  private Optional<String> channel(String note) {
    return byNote.computeIfAbsent(
        note,
        key -> {
          Resource resource = new Resource(note);
          return resource.isPort()
              ? Optional.of(note)
              : resource.file().flatMap(dependencies.places()::name).map(name -> FILE + name);
        });
  }

  /** The file or port behind a channel; empty for a field. */
  static Optional<Resource> resource(String channel, Places places) {
    return channel.startsWith(FIELD)
        ? Optional.empty()
        : Optional.of(
            file(channel)
                .map(name -> Resource.of(places.file(name)))
                .orElse(new Resource(channel)));
  }

  /** The files that these may change, by the names that {@link Places} gives. */
  static List<String> outputs(Stream<Trace.Effects> effects) {
    return effects
        .flatMap(each -> each.changed().stream())
        .flatMap(channel -> file(channel).stream())
        .toList();
  }

  /** Whether the first may change a file that the second only reads. */
  static boolean suppliesFile(Trace.Effects writer, Trace.Effects reader) {
    return writer.changed().stream()
        .anyMatch(
            channel ->
                channel.startsWith(FILE)
                    && reader.used().contains(channel)
                    && !reader.changed().contains(channel));
  }

  private static Optional<String> file(String channel) {
    return channel.startsWith(FILE)
        ? Optional.of(channel.substring(FILE.length()))
        : Optional.empty();
  }

  static boolean hasField(Trace.Effects effects) {
    return effects.used().stream().anyMatch(channel -> channel.startsWith(FIELD));
  }

  static boolean changesField(Trace.Effects effects) {
    return effects.changed().stream().anyMatch(channel -> channel.startsWith(FIELD));
  }

  /** The properties, locales and the like that it leaves changed, which any later test may read. */
  static Stream<String> jdkSettings(Trace.Effects effects) {
    return effects.jdkChanges().stream().filter(change -> !isThread(change));
  }

  static boolean isThread(String jdkChange) {
    return jdkChange.startsWith(THREAD);
  }
}
