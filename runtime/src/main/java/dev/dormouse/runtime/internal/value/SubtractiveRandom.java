package dev.dormouse.runtime.internal.value;

/** Knuth's subtractive generator, seeded as .NET's {@code System.Random} is, which ink's draws depend on. */
public final class SubtractiveRandom {
    private static final int MODULUS = Integer.MAX_VALUE;
    private static final int GOLDEN_RATIO = 161_803_398;
    private static final int LENGTH = 55;
    private static final int LAG = 21;
    private static final int WARM_UP_LAG = 31;
    private static final int WARM_UP_ROUNDS = 4;

    private final int[] ring = new int[LENGTH];
    private int next;

    public void seed(int seed) {
        int older = GOLDEN_RATIO - (seed == Integer.MIN_VALUE ? MODULUS : Math.abs(seed));
        int newer = 1;
        ring[LENGTH - 1] = older;
        for (int i = 1, at = LAG - 1; i < LENGTH; i++, at = wrap(at + LAG)) {
            ring[at] = newer;
            int following = subtract(older, newer);
            older = newer;
            newer = following;
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (int i = 0; i < LENGTH - WARM_UP_LAG; i++) {
                ring[i] = subtract(ring[i], ring[i + WARM_UP_LAG]);
            }
            for (int i = LENGTH - WARM_UP_LAG; i < LENGTH; i++) {
                ring[i] = subtract(ring[i], ring[i + WARM_UP_LAG - LENGTH]);
            }
        }
        next = 0;
    }

    public int next() {
        int difference = ring[next] - ring[wrap(next + LAG)];
        int drawn = difference == MODULUS ? MODULUS - 1 : subtract(difference, 0);
        ring[next] = drawn;
        next = wrap(next + 1);
        return drawn;
    }

    private static int subtract(int a, int b) {
        int difference = a - b;
        return difference + (difference >> 31 & MODULUS);
    }

    private static int wrap(int index) {
        return index >= LENGTH ? index - LENGTH : index;
    }
}
