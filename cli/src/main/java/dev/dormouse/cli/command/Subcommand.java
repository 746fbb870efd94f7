package dev.dormouse.cli.command;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;

/** A command whose arguments picocli fills in. {@link RootCommand} lists them all. */
public interface Subcommand {
    /**
     * Does the work.
     *
     * @return an {@link ExitStatus}
     * @throws CommandFailure to stop with a message
     */
    int run(Console console);

    /** Whether standard output carries JSON events, in which case a failure is reported as an event too. */
    default boolean writesJson() {
        return false;
    }
}
