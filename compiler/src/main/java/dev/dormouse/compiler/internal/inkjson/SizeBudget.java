package dev.dormouse.compiler.internal.inkjson;

/**
 * Limits a program's size to a multiple of its file's. Deep nesting can make a few characters stand for a long path or
 * many visits.
 */
final class SizeBudget {
    private static final int PER_FILE_CHAR = 32;

    /** About as many bytes as an instruction takes up. */
    private static final int PER_INSTRUCTION = 64;

    /** Enough for the paths of a long run of labelled gathers, each of which is inside the one before. */
    private static final int FREE = 16 << 20;

    private long left;

    SizeBudget(int fileChars) {
        left = FREE + (long) PER_FILE_CHAR * fileChars;
    }

    String spendOn(String path, Content at) {
        spend(path.length(), at);
        return path;
    }

    void spendOnInstructions(int instructions, Content at) {
        spend((long) PER_INSTRUCTION * instructions, at);
    }

    private void spend(long amount, Content at) {
        left -= amount;
        if (left < 0) {
            throw ImportCode.UNTRANSLATABLE.at(
                    at.offset(),
                    "the story is nested too deeply, or its names are too long",
                    "use the story's `.ink` source, or shorten its names and its runs of gathers and export again");
        }
    }
}
