package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.PipePlayer;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.terminal.SystemTerminal;

/** Plays a session with the right front end: a terminal, a plain pipe or JSON events. */
public final class PlayerLauncher {
    private PlayerLauncher() {}

    /** Plays a session, closes it, and returns the exit status. */
    public static int play(Session session, Console console, boolean json) {
        try (session) {
            if (!isInteractive(console, json) || !SystemTerminal.play(session, console)) {
                new PipePlayer(session, console, json).play();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return session.exitStatus();
    }

    /** Whether a person is playing at a terminal. */
    public static boolean isInteractive(Console console, boolean json) {
        return !json && console.isTerminal();
    }
}
