package dev.mutate.model;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Which mutants to ignore.
 *
 * @param rules those that are on
 * @param calls the methods whose calls {@link IgnoreRule#LISTED_CALL} ignores
 */
public record Ignoring(Set<IgnoreRule> rules, List<Glob> calls) {
  public static final Ignoring NOTHING = new Ignoring(Set.of(), List.of());

  public Ignoring {
    rules = Set.copyOf(rules);
    calls = List.copyOf(calls);
  }

  /** Every rule but those named, as the user typed them. */
  public static Ignoring allBut(List<String> switchedOff, List<String> calls) {
    Set<IgnoreRule> rules = EnumSet.allOf(IgnoreRule.class);
    switchedOff.forEach(name -> rules.remove(IgnoreRule.named(name)));
    return new Ignoring(rules, calls.stream().map(Glob::new).toList());
  }

  public boolean has(IgnoreRule rule) {
    return rules.contains(rule);
  }
}
