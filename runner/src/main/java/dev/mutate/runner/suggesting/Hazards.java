package dev.mutate.runner.suggesting;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.Hazard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the project's methods that a search must leave alone. What this reading misses, such as a
 * call by reflection, the agent's fence stops.
 */
final class Hazards {

  private static final Map<Hazard, Pattern> SINKS =
      Map.of(
          Hazard.FILES,
          Pattern.compile(
              "java\\.io\\.(FileOutputStream|FileWriter|RandomAccessFile)#<init>.*"
                  + "|java\\.(io\\.Print(Stream|Writer)|util\\.Formatter)#<init>\\(Ljava/(io/File|lang/String);.*"
                  + "|java\\.io\\.File#(create|delete|mkdir|rename|set).*"
                  + "|java\\.nio\\.file\\.Files#(copy\\(.*Path;\\[|create|delete|move|set|write|new(BufferedWriter|OutputStream|ByteChannel)).*"
                  + "|java\\.nio\\.channels\\.\\w*FileChannel#open.*|java\\.util\\.(prefs\\..*|logging\\.FileHandler#.*)"),
          Hazard.PROCESSES,
          Pattern.compile(
              "java\\.lang\\.(ProcessBuilder#start|Runtime#exec|ProcessHandle#destroy).*|java\\.awt\\.Desktop#.*"),
          Hazard.NETWORK,
          Pattern.compile(
              "java\\.net\\.(\\w*Socket#(<init>|connect|bind|send)|InetAddress#(get(All)?ByName|getLocalHost)|http\\.HttpClient#send).*"
                  + "|java\\.nio\\.channels\\.\\w*(Socket|Datagram)Channel#open.*|java\\.sql\\.DriverManager#getConnection.*"
                  + "|(java\\.rmi\\.(Naming|registry)|javax\\.naming\\.[\\w.]*Context#|javax\\.net\\.[\\w.]*Factory#create).*"));

  /**
   * Libraries mostly read their resources this way, and so does code that has just looked one up.
   */
  private static final Pattern OPENS_URL = Pattern.compile("java\\.net\\.URL#(open|getContent).*");

  /** What would outlast a test, and spoil the others. */
  private static final Pattern GLOBAL =
      Pattern.compile(
          "java\\.lang\\.(System#(exit|set|clear)|Runtime#(exit|halt|addShutdownHook)).*|java\\.util\\.\\w+#setDefault\\(.*");

  private final Calls calls;

  private final Map<String, Hazard> byMember = new HashMap<>();
  private final Set<String> banned = new TreeSet<>();

  Hazards(Calls calls, Set<Hazard> allowed) {
    this.calls = calls;

    for (Hazard hazard : EnumSet.allOf(Hazard.class)) {
      if (!allowed.contains(hazard)) {
        reaching(each -> does(each, hazard))
            .forEach(member -> byMember.putIfAbsent(member, hazard));
      }
    }
    banned.addAll(byMember.keySet());
    // A library that sets itself up this way does so in the project's tests too.
    banned.addAll(reaching(each -> calls.owns(each) && makes(each, GLOBAL)));
  }

  private boolean does(Calls.Routine routine, Hazard hazard) {
    return makes(routine, requireNonNull(SINKS.get(hazard)))
        || (hazard == Hazard.NETWORK
            && calls.owns(routine)
            && makes(routine, OPENS_URL)
            && Calls.madeBy(routine).noneMatch(call -> call.name.startsWith("getResource")));
  }

  private static boolean makes(Calls.Routine routine, Pattern sink) {
    return Calls.madeBy(routine)
        .filter(call -> call.owner.startsWith("java"))
        .anyMatch(call -> sink.matcher(Calls.key(call.owner, call.name, call.desc)).matches());
  }

  private List<String> reaching(Predicate<Calls.Routine> isSink) {
    Set<Calls.Routine> found =
        calls.known().stream().filter(isSink).collect(Collectors.toCollection(HashSet::new));
    Deque<Calls.Routine> open = new ArrayDeque<>(found);
    while (!open.isEmpty()) {
      Calls.Routine next = open.remove();
      boolean isInitializer = next.code().name.equals("<clinit>");
      (isInitializer ? calls.settingOff(next) : calls.callersOf(next).stream())
          .filter(found::add)
          .forEach(open::add);
    }
    return found.stream()
        .filter(calls::owns)
        .flatMap(calls::declarationsOf)
        .map(Calls.Routine::key)
        .toList();
  }

  List<String> banned() {
    return List.copyOf(banned);
  }

  /** What a member can do that is not allowed. */
  Optional<Hazard> of(String member) {
    return Optional.ofNullable(byMember.get(member));
  }
}
