package toolshed.loans;

public record Receipt(int hireCents, int lateCents, int damageCents) {
  public int getTotalCents() {
    return hireCents + lateCents + damageCents;
  }
}
