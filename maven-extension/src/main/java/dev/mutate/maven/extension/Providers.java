package dev.mutate.maven.extension;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ComparableVersion;

/**
 * Which of a module's test frameworks Surefire would run, in the terms of the JUnit Platform.
 *
 * @param version Surefire's
 * @param own the artifact ids of its own dependencies, which can name providers
 * @param present those of the module's
 */
record Providers(String version, Set<String> own, Set<String> present) {
  static final String VINTAGE = "junit-vintage";
  static final String TESTNG = "testng";

  /** The only engines that run; empty if it uses the Platform. */
  List<String> included() {
    if (usesPlatform()) {
      return List.of();
    }
    return Stream.of(VINTAGE, TESTNG).filter(this::hasProviderFor).toList();
  }

  /** Mutate adds TestNG's engine wherever there is TestNG. */
  List<String> excluded() {
    boolean runsTestNg = isAtLeast("3.6") || has("testng-engine") || hasProviderFor(TESTNG);
    return runsTestNg ? List.of() : List.of(TESTNG);
  }

  /** Whether JUnit 4's tests run although the class path has a Platform without their engine. */
  boolean lacksVintage() {
    boolean addsIt =
        isAtLeast("3.6")
            || (isAtLeast("3") && has("junit-jupiter-api") && !has("junit-platform-engine"));
    return present.contains("junit")
        && has("junit-platform-commons")
        && !has("junit-vintage-engine")
        && (hasProviderFor(VINTAGE) || (usesPlatform() && addsIt));
  }

  private boolean usesPlatform() {
    if (namesProviders()) {
      return own.contains("surefire-junit-platform")
          || own.contains("junit-platform-surefire-provider");
    }
    return isAtLeast("3.6") || (isAtLeast("2.22") && has("junit-platform-commons"));
  }

  private boolean hasProviderFor(String engine) {
    if (namesProviders()) {
      String name = engine.equals(TESTNG) ? "surefire-testng" : "surefire-junit\\d+";
      return own.stream().anyMatch(each -> each.matches(name));
    }
    boolean hasTestNg = present.contains(TESTNG);
    return !usesPlatform()
        && (engine.equals(TESTNG) ? hasTestNg : !hasTestNg && present.contains("junit"));
  }

  private boolean namesProviders() {
    return own.stream()
        .anyMatch(
            each -> each.matches("surefire-(junit.*|testng)|junit-platform-surefire-provider"));
  }

  private boolean has(String artifact) {
    return present.contains(artifact) || own.contains(artifact);
  }

  /** A milestone counts as its release. */
  private boolean isAtLeast(String least) {
    return new ComparableVersion(version.replaceFirst("-.*", ""))
            .compareTo(new ComparableVersion(least))
        >= 0;
  }
}
