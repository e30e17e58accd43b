package moretraps;

import java.util.stream.LongStream;

/** The endless loop is in the JDK, where nothing counts its turns. */
final class LibraryLoop {
    static long count(int limit) {
        long end = limit - 1L; // expect: math=survived
        return LongStream.iterate(0, Long::reverse).limit(Long.MAX_VALUE & end).count(); // expect: math=timed-out
    }
}
