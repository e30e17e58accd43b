package moretraps;

/** One mutant sleeps for longer than a short wait allows, and one loops a million times as often. Both pass. */
final class OnlySlower {
    static boolean pause(int millis) throws InterruptedException {
        Thread.sleep(millis / 30); // expect: math=survived
        return true;
    }

    static boolean spin(int turns) {
        int limit = turns / 1000; // expect: math=survived
        int mixed = 0;
        for (int turn = 0; turn < limit; turn++) {
            mixed = Math.max(mixed, turn);
        }
        return mixed >= 0;
    }
}
