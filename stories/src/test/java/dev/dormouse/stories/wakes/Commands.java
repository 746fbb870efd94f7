package dev.dormouse.stories.wakes;

/** What the properties need to know about a script's commands. */
final class Commands {
    private Commands() {}

    /** Whether what it writes stays out of the ledger. */
    static boolean isUnrecorded(String command) {
        return command.matches("(set|enter|line|lines|turn|call) .*");
    }
}
