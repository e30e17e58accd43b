package dev.mutate.report.formats;

import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Mutant;
import dev.mutate.model.Status;
import dev.mutate.report.Findings;
import dev.mutate.report.TerminalText;
import java.io.IOException;
import java.io.Writer;

/**
 * Writes the scored mutants as PIT's {@code mutations.xml}. The rest is left out: Jenkins fails on
 * any status that would suit them, and PIT's readers count an error as a kill.
 */
final class PitXml {
  private static final String PIT = "org.pitest.mutationtest.engine.gregor.mutators.";

  private PitXml() {}

  /** With PIT's own quotes and line breaks, which scripts rely on and no XML writer keeps. */
  static void write(Findings findings, Writer out) throws IOException {
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mutations partial=\"true\">\n");
    int index = 0;
    for (JudgedMutant each : findings.result().mutants()) {
      if (each.isMissed() || each.verdict().status().isKill()) {
        write(each, index++, out);
      }
    }
    out.write("</mutations>\n");
  }

  private static void write(JudgedMutant judged, int index, Writer out) throws IOException {
    Mutant mutant = judged.mutant();
    Status status = judged.verdict().status();
    out.append("<mutation detected='").append(Boolean.toString(status.isKill()));
    out.append("' status='").append(status == Status.NOT_COVERED ? "NO_COVERAGE" : status.name());
    out.append("' numberOfTestsRun='");
    out.append(Integer.toString(judged.explanation().reachedBy().size())).append("'>");
    element("sourceFile", mutant.file().substring(mutant.file().lastIndexOf('/') + 1), out);
    element("mutatedClass", mutant.className(), out);
    element("mutatedMethod", mutant.method(), out);
    element("methodDescription", mutant.descriptor(), out);
    element("lineNumber", Integer.toString(mutant.line()), out);
    element("mutator", mutator(mutant), out);
    // Readers tell two mutants of one line and mutator apart by this number.
    out.append("<indexes><index>").append(Integer.toString(index));
    out.append("</index></indexes><blocks><block>0</block></blocks>");
    String killedBy = judged.verdict().killedBy();
    if (killedBy == null) {
      out.write("<killingTest/>");
    } else {
      element("killingTest", testName(killedBy), out);
    }
    element("description", mutant.description(), out);
    out.write("</mutation>\n");
  }

  private static void element(String name, String text, Writer out) throws IOException {
    String escaped =
        TerminalText.printable(text)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;");
    out.append('<').append(name).append('>').append(escaped).append("</").append(name).append('>');
  }

  /** As PIT names a JUnit 4 test, from which Sonar's plugin takes the class and the method. */
  private static String testName(String test) {
    int hash = test.indexOf('#');
    if (hash < 0) {
      return test;
    }
    String type = test.substring(0, hash);
    return type + "." + test.substring(hash + 1) + "(" + type + ")";
  }

  private static String mutator(Mutant mutant) {
    return switch (mutant.operator()) {
      case BOUNDARY -> PIT + "ConditionalsBoundaryMutator";
      case NEGATE -> PIT + "NegateConditionalsMutator";
      case MATH -> PIT + "MathMutator";
      case INCREMENT -> PIT + "IncrementsMutator";
      case INVERT_SIGN -> PIT + "InvertNegsMutator";
      case RETURN_CONSTANT -> returnMutator(mutant);
      case REMOVE_CALL -> PIT + "VoidMethodCallMutator";
      case REMOVE_UNUSED_CALL -> PIT + "NonVoidMethodCallMutator";
      case FORCE_CONDITION -> PIT + "RemoveConditionalMutator";
      case LITERAL -> PIT + "InlineConstantMutator";
      case REMOVE_ASSIGNMENT -> PIT + "experimental.MemberVariableMutator";
      case SWITCH -> PIT + "experimental.RemoveSwitchMutator";
      case CONNECTOR, RELATIONAL, EMPTY_BODY -> "dev.mutate." + mutant.operator().label();
    };
  }

  /** PIT has a mutator for each kind of constant, with which our description ends. */
  private static String returnMutator(Mutant mutant) {
    String description = mutant.description();
    return switch (description.substring(description.lastIndexOf(' ') + 1)) {
      case "true" -> PIT + "returns.BooleanTrueReturnValsMutator";
      case "false" -> PIT + "returns.BooleanFalseReturnValsMutator";
      case "null" -> PIT + "returns.NullReturnValsMutator";
      default ->
          mutant.descriptor().endsWith(";")
              ? PIT + "returns.EmptyObjectReturnValsMutator"
              : PIT + "returns.PrimitiveReturnsMutator";
    };
  }
}
