package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class DefaultsTest {
    @Test
    void formatsInAnotherLocale() {
        assertNotEquals(Locale.GERMANY, Locale.getDefault());
        assertNotEquals("Etc/GMT-9", TimeZone.getDefault().getID());
        assertTrue(Defaults.margin(9) > 0);
        assertEquals("1,5", Defaults.inTokyo(1.5));
    }
}
