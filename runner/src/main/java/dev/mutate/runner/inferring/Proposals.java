package dev.mutate.runner.inferring;

import dev.mutate.model.BadInputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;

/**
 * What the templates made of one method.
 *
 * @param members the Java that its relations share
 * @param domains the Java for each domain's method
 * @param unfit why a domain, or the method, gave nothing; may be empty
 */
public record Proposals(
    Callee callee,
    String members,
    Map<String, String> domains,
    List<Candidate> candidates,
    String unfit) {
  static Proposals none(Callee callee, String reason) {
    return new Proposals(callee, "", Map.of(), List.of(), reason);
  }

  /** Reads what the proposer wrote. */
  static Proposals of(Callee callee, Properties answer) {
    if (answer.containsKey("error")) {
      throw new BadInputException(
          answer.getProperty("error") + " It was given " + callee.label() + ".");
    }
    Map<String, Candidate> candidates = new LinkedHashMap<>();
    Map<String, String> domains = new HashMap<>();
    for (int place = 0; place < Integer.parseInt(answer.getProperty("count")); place++) {
      String domain = answer.getProperty(place + ".domain");
      String start =
          answer.getProperty(place + ".name").replaceAll("[\\s\\p{Cc}]+", " ").strip()
              + " ("
              + domain
              + " inputs";
      String name = start + ")";
      for (int number = 2; candidates.containsKey(name); number++) {
        name = start + ", " + number + ")";
      }
      candidates.put(
          name,
          new Candidate(
              callee,
              name,
              domain,
              answer.getProperty(place + ".law"),
              answer.getProperty(place + ".template")));
      domains.put(domain, answer.getProperty("domain." + domain));
    }
    return new Proposals(
        callee,
        answer.getProperty("members", ""),
        domains,
        List.copyOf(candidates.values()),
        answer.getProperty("unfit", ""));
  }

  /** With only this share of the candidates, the most promising. */
  public Proposals best(double share) {
    return new Proposals(
        callee,
        members,
        domains,
        candidates.subList(0, (int) Math.ceil(share * candidates.size())),
        unfit);
  }

  public Proposals keeping(Predicate<Candidate> isKept) {
    return new Proposals(
        callee, members, domains, candidates.stream().filter(isKept).toList(), unfit);
  }
}
