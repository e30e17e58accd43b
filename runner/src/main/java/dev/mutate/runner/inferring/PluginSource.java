package dev.mutate.runner.inferring;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Java source of one method's relations.
 *
 * @param starts each relation by the line on which it starts, and nothing by the line after the
 *     last
 */
record PluginSource(String text, NavigableMap<Long, Optional<Candidate>> starts) {
  private static final List<String> IMPORTS =
      Stream.of(
              Stream.of(
                      "Calls",
                      "Draft",
                      "Expectations",
                      "FollowUps",
                      "Outcome",
                      "Range",
                      "Relation",
                      "Relations",
                      "Sequences",
                      "Tolerance")
                  .map(name -> "dev.mutate.metamorphic." + name),
              Stream.of("ArrayList", "List", "Locale", "Objects", "function.Predicate")
                  .map(name -> "java.util." + name),
              Stream.of("Arbitraries", "Arbitrary", "Combinators")
                  .map(name -> "net.jqwik.api." + name))
          .flatMap(names -> names)
          .toList();

  private static final String CLASS =
      """
      /**
       * Relations that Mutate inferred for {@code %s}.
       *
       * <p>They describe what the code does, which need not be what it should do. Review each, and
       * delete those that are true by accident.
       */
      public final class %s implements Relations {
        @Override
        public List<Relation> relations() {
          return List.of(
      """;

  static PluginSource of(Proposals proposals, int tries) {
    Callee callee = proposals.callee();
    StringBuilder body =
        new StringBuilder(
            CLASS.formatted(callee.className() + "#" + callee.name(), callee.simplePlugin()));
    Map<Optional<Candidate>, Long> lines = new HashMap<>();
    for (Candidate each : proposals.candidates()) {
      lines.put(Optional.of(each), body.toString().lines().count() + 1);
      String law =
          ".obeys((f, in) -> "
              + each.law().strip()
              + ")\n.tries("
              + tries
              + ")"
              + (lines.size() < proposals.candidates().size() ? "," : ");");
      body.append((each.domain() + "(" + literal(each.name()) + ")\n" + law.indent(4)).indent(8));
    }
    lines.put(Optional.empty(), body.toString().lines().count() + 1);
    body.append("  }\n\n").append(proposals.members().indent(2));
    proposals.candidates().stream()
        .map(Candidate::domain)
        .distinct()
        .forEach(
            domain ->
                body.append('\n')
                    .append(requireNonNull(proposals.domains().get(domain)).indent(2)));
    String head = head(callee, body.append("}\n").toString());
    NavigableMap<Long, Optional<Candidate>> starts = new TreeMap<>();
    lines.forEach((candidate, line) -> starts.put(line + head.lines().count(), candidate));
    return new PluginSource(head + body.toString().replaceAll("(?m) +$", ""), starts);
  }

  /** The relation that a line belongs to. */
  Optional<Candidate> at(long line) {
    return Optional.ofNullable(starts.floorEntry(line)).flatMap(Map.Entry::getValue);
  }

  private static String head(Callee callee, String body) {
    int dot = callee.plugin().lastIndexOf('.');
    return (dot < 0 ? "" : "package " + callee.plugin().substring(0, dot) + ";\n\n")
        + IMPORTS.stream()
            .filter(
                name ->
                    Pattern.compile(
                            "(?<![\\w.])" + name.substring(name.lastIndexOf('.') + 1) + "\\b")
                        .matcher(body)
                        .find())
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining())
        + "\n";
  }

  /** A name holds no control character. */
  private static String literal(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
