package dev.mutate.benchmarks;

/** What both tools say about a mutant, each in its own words. */
sealed interface Described permits Mutant, PitMutant {
  String className();

  String method();

  String descriptor();

  String file();

  int line();

  String operator();

  String description();

  default String place() {
    return file() + ":" + line();
  }
}
