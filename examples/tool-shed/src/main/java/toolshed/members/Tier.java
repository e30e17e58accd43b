package toolshed.members;

public enum Tier {
  BASIC(2, 7, 0, 2000),
  PLUS(4, 14, 20, 4500),
  TRADE(8, 14, 35, 12000);

  private final int maxLoans;
  private final int loanDays;
  private final int discountPercent;
  private final int yearlyCents;

  Tier(int maxLoans, int loanDays, int discountPercent, int yearlyCents) {
    this.maxLoans = maxLoans;
    this.loanDays = loanDays;
    this.discountPercent = discountPercent;
    this.yearlyCents = yearlyCents;
  }

  public int maxLoans() {
    return maxLoans;
  }

  public int loanDays() {
    return loanDays;
  }

  public int yearlyCents() {
    return yearlyCents;
  }

  public int discounted(int cents) {
    return cents - cents * discountPercent / 100;
  }
}
