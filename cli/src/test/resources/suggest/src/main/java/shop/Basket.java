/*
 * Copyright The Shop.
 */
package shop;

import java.util.ArrayList;
import java.util.List;

/** An object that comes from a builder, and is changed by calls. */
public final class Basket {
    private final List<String> items = new ArrayList<>();
    private final int room;

    private Basket(int room) {
        this.room = room;
    }

    public static Builder builder() {
        return new Builder();
    }

    public void add(String item) {
        items.add(item);
    }

    public boolean isFull() {
        return items.size() >= room;
    }

    @Override
    public int hashCode() {
        return room;
    }

    public static final class Builder {
        private int room = 40;

        public Builder room(int room) {
            this.room = room;
            return this;
        }

        public Basket build() {
            return new Basket(room);
        }
    }
}
