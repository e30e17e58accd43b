package toolshed.tools;

public record Tool(
    long id, String name, Category category, int valueCents, int loansSinceService, State state) {

  public enum State {
    ON_SHELF,
    LENT,
    IN_WORKSHOP,
    RETIRED
  }
}
