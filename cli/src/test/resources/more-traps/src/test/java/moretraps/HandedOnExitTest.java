package moretraps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class HandedOnExitTest {
    @Test
    void makesANewFile() throws IOException {
        File file = new File("until-exit.tmp");
        assertTrue(file.createNewFile());
        file.deleteOnExit();
        assertEquals(16, HandedOn.height(2));
    }
}
