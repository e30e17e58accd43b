package moretraps;

/** The only test that reaches the last method fails unless another class has run before it. */
final class NeedsEarlierClass {
    static int rate;

    static int fee(int amount) {
        if (amount > 1000) { // expect: boundary=survived
            return 0;
        }
        return amount * rate; // expect: math=killed
    }
}
