package dev.dormouse.cli.serve;

import dev.dormouse.cli.console.SafeText;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.Consumer;

/** What happens to one room, or to the server, a line for each thing. No text can forge a line. */
public record Log(Consumer<String> output, String subject) implements Room.Listener {
    public Log about(String other) {
        return new Log(output, other);
    }

    public void say(String message) {
        output.accept(
                Instant.now().truncatedTo(ChronoUnit.SECONDS) + " [" + subject + "] " + SafeText.of(message) + "\n");
    }

    @Override
    public void onJoin(String player, boolean resumed) {
        say((resumed ? "rejoin: " : "join: ") + player);
    }

    @Override
    public void onLeave(String player, Link.Reason reason) {
        say("leave: " + player + " (" + reason.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")");
    }

    @Override
    public void onFault(Fault fault) {
        say("fault: " + fault.code() + " in the flow " + fault.flow() + " at " + fault.location() + ": "
                + fault.message());
    }

    @Override
    public void onWarning(String message) {
        say("warning: " + message);
    }
}
