package dev.mutate.report.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutate.model.Operator;
import java.io.IOException;

/**
 * SARIF's rules, one for each operator. An alert keeps its identity only while its rule does, and a
 * mutant's status and hint may change.
 */
final class SarifRules {
  private static final String HELP =
      "Mutate made this small change to the compiled code, and no test failed. Write the test that"
          + " the message asks for, or record a review with 'mutate accept'.";

  private SarifRules() {}

  /** In the order of the operators, so that an ordinal is a rule's index. */
  static void write(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("rules");
    for (Operator operator : Operator.values()) {
      String title = "No test notices " + fault(operator);
      json.writeStartObject();
      json.writeStringField("id", operator.label());
      Sarif.writeText("shortDescription", title, json);
      Sarif.writeText("fullDescription", title + ".", json);
      Sarif.writeText("help", HELP, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static String fault(Operator operator) {
    return switch (operator) {
      case BOUNDARY -> "a moved boundary";
      case NEGATE -> "an inverted condition";
      case MATH -> "a changed calculation";
      case INCREMENT -> "a reversed increment";
      case INVERT_SIGN -> "a dropped minus sign";
      case RETURN_CONSTANT -> "a constant return value";
      case REMOVE_CALL -> "a removed call";
      case CONNECTOR -> "a swapped logical operator";
      case REMOVE_UNUSED_CALL -> "a removed call whose result is unused";
      case RELATIONAL -> "a changed comparison";
      case FORCE_CONDITION -> "a constant condition";
      case LITERAL -> "a changed literal";
      case REMOVE_ASSIGNMENT -> "a removed assignment";
      case SWITCH -> "a removed case";
      case EMPTY_BODY -> "an empty method";
    };
  }
}
