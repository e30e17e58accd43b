package toolshed.tools;

/** How a tool came back, if it did. */
public enum Wear {
  FINE,
  DAMAGED,
  LOST
}
