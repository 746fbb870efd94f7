package dev.dormouse.compiler.internal.inkjson;

/** Keeps a program in proportion to its file. Deep nesting can make a few characters stand for a long path or many visits. */
final class SizeBudget {
    private static final int PER_FILE_CHAR = 32;

    /** About as many bytes as a step takes up. */
    private static final int PER_STEP = 64;

    private long left;

    SizeBudget(int fileChars) {
        left = (long) PER_FILE_CHAR * fileChars;
    }

    String spendOn(String path, Content at) {
        spend(path.length(), at);
        return path;
    }

    void spendOnSteps(int steps, Content at) {
        spend((long) PER_STEP * steps, at);
    }

    private void spend(long amount, Content at) {
        left -= amount;
        if (left < 0) {
            throw ImportCode.UNTRANSLATABLE.at(
                    at.offset(), "the story is nested too deeply, or its names are too long");
        }
    }
}
