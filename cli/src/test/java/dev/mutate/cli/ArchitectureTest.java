package dev.mutate.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  /** The agent and the worker are no dependency of this module, so all are read from the build. */
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPaths(
              Stream.of(
                      "agent",
                      "cli",
                      "equivalence-heuristics",
                      "history",
                      "maven-extension",
                      "metamorphic",
                      "model",
                      "mutator",
                      "project",
                      "protocol",
                      "report",
                      "runner",
                      "search",
                      "selection",
                      "survivors",
                      "templates",
                      "worker")
                  .map(module -> Path.of("..", module, "target", "classes"))
                  .toList());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cli      | history model project report runner selection
      runner   | equivalence history model mutator protocol survivors
      survivors | equivalence model mutator
      equivalence | model mutator
      history  | model
      mutator  | model
      project  | model
      report   | model
      selection | model report
      worker   | agent protocol
      search   | agent protocol
      templates | metamorphic
      metamorphic | ''
      agent    | ''
      maven    | ''
      protocol | ''
      model    | ''
      """)
  void aModuleUsesOnlyThoseBelowIt(String module, String below) {
    String[] allowed =
        Stream.of((module + " " + below).split(" "))
            .map(name -> "dev.mutate." + name + "..")
            .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage(allowed[0])
        .should()
        .dependOnClassesThat(resideInAPackage("dev.mutate..").and(resideOutsideOfPackages(allowed)))
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.mutate.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void nothingUsesJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
        .check(CLASSES);
  }
}
