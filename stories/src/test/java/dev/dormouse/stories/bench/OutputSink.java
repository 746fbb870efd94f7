package dev.dormouse.stories.bench;

/** Consumes a story's output. It hashes the text only when nothing is being timed. */
final class OutputSink {
    /** What two engines must agree on. With different random generators, they agree on all but {@code text}. */
    record Summary(long lines, long choices, int text, int firstWords) {
        Summary withoutText() {
            return new Summary(lines, choices, 0, firstWords);
        }
    }

    private final boolean hashing;
    private long lines;
    private long choices;
    private long characters;
    private int text;
    private int firstWords;

    OutputSink(boolean hashing) {
        this.hashing = hashing;
    }

    void line(String said) {
        if (!said.isEmpty() && !said.equals("\n")) {
            lines++;
            read(said);
        }
    }

    void choice(String offered) {
        choices++;
        read(offered);
    }

    private void read(String words) {
        characters += words.length();
        if (hashing) {
            text = mix(text, words.trim());
            firstWords = mix(firstWords, words.trim().split(" ", 2)[0]);
        }
    }

    private static int mix(int hash, String words) {
        return words.chars().reduce(hash, (sum, c) -> 31 * sum + c);
    }

    long characters() {
        return characters;
    }

    Summary summary() {
        return new Summary(lines, choices, text, firstWords);
    }
}
