package dev.dormouse.cli.server;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The log of one room or of the server, one line for each event. Text is escaped, so it cannot forge a line. */
public final class ServerLog implements Room.Listener {
    private final Consumer<String> output;
    private final String subject;
    private final LongSupplier clockMillis;
    private final RateLimit problems;
    private long suppressedProblems;
    private boolean flooded;

    public ServerLog(Consumer<String> output, String subject) {
        this(output, subject, Rooms::nowMillis);
    }

    ServerLog(Consumer<String> output, String subject, LongSupplier clockMillis) {
        this.output = output;
        this.subject = subject;
        this.clockMillis = clockMillis;
        problems = new RateLimit(
                ServerLimits.PROBLEMS_LOGGED_PER_SECOND, ServerLimits.PROBLEM_BURST, clockMillis.getAsLong());
    }

    public ServerLog about(String other) {
        return new ServerLog(output, other, clockMillis);
    }

    public void write(String message) {
        output.accept(
                Instant.now().truncatedTo(ChronoUnit.SECONDS) + " [" + subject + "] " + SafeText.of(message) + "\n");
    }

    @Override
    public void onJoin(String player, boolean resumed) {
        write((resumed ? "rejoin: " : "join: ") + player);
    }

    @Override
    public void onLeave(String player, Link.Reason reason) {
        write("leave: " + player + " (" + reason.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")");
    }

    @Override
    public void onFault(Fault fault) {
        writeProblem("fault: " + fault.code() + " in the flow " + fault.flow() + " at " + fault.location() + ": "
                + fault.message());
    }

    @Override
    public void onWarning(String message) {
        writeProblem("warning: " + message);
    }

    private void writeProblem(String message) {
        if (problems.tryAcquire(clockMillis.getAsLong())) {
            write(
                    suppressedProblems == 0
                            ? message
                            : message + " (and " + suppressedProblems + " left out before this)");
            suppressedProblems = 0;
            return;
        }
        suppressedProblems++;
        if (!flooded) {
            flooded = true;
            write("the story goes wrong so often that only some of its faults and warnings are logged");
        }
    }
}
