package till;

import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class RowsTest {
    @Parameterized.Parameter public int n;

    @Parameterized.Parameters public static Object[] rows() { return new Object[] {0, 1}; }

    @Test public void row() { Assert.assertEquals(n, Till.vintage(n)); }
}
