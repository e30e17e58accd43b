package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RegistryTest {
    @Test
    void countsFromOne() {
        Registry.reset();
        assertEquals(1, Registry.add("a"));
    }
}
