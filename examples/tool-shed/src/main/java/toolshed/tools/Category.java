package toolshed.tools;

public enum Category {
  HAND(20),
  GARDEN(8),
  POWER(3);

  private final int loansBetweenServices;

  Category(int loansBetweenServices) {
    this.loansBetweenServices = loansBetweenServices;
  }

  public boolean needsServiceAfter(int loans) {
    return loans >= loansBetweenServices;
  }
}
