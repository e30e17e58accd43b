package dev.mutate.report;

/** Whether text for the terminal gets ANSI colours. */
public enum Colours {
  ON,
  OFF;

  static final String BOLD = "1";
  static final String RED = "31";
  static final String GREEN = "32";
  static final String REVERSE = "7";

  String paint(String style, String text) {
    return this == OFF || text.isEmpty() ? text : "\u001b[" + style + "m" + text + "\u001b[0m";
  }
}
