/*
 * Copyright The Shop.
 */
package shop;

/** No code names the field, so its mutant is likely equivalent. Reflection shows that it is not. */
public final class Ledger {
    private int doubled;

    public void enter(int cents) {
        doubled = cents * 2;
    }

    public Object getEntry() throws ReflectiveOperationException {
        return Ledger.class.getDeclaredField("doubled").get(this);
    }
}
