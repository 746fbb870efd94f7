package dev.dormouse.cli.server;

import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The log of one room or of the server, one line for each event. Text is escaped, so it cannot forge a line. */
public final class ServerLog implements Room.Listener {
    /** How a line is written. */
    public enum Format {
        TEXT,
        JSON
    }

    /** The kinds of line. Their names appear in the JSON log and in the metrics. */
    enum Event {
        NOTICE("info"),
        JOIN("info"),
        LEAVE("info"),
        CLOSED("info"),
        UNLOADED("info"),
        EXPIRED("info"),
        REFUSED("warning"),
        BUSY("warning"),
        FAULT("warning"),
        WARNING("warning"),
        FAILED("error"),
        UNHEALTHY("error");

        final String level;

        Event(String level) {
            this.level = level;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What the logs of all subjects share. */
    private record Sink(Consumer<String> output, Format format, LongSupplier clockMillis, AtomicLongArray counts) {}

    private final Sink sink;
    private final String subject;
    private final RateLimit problems;
    private long suppressedProblems;
    private boolean flooded;

    public ServerLog(Consumer<String> output, String subject) {
        this(output, subject, Format.TEXT, Rooms::nowMillis);
    }

    public ServerLog(Consumer<String> output, String subject, Format format, LongSupplier clockMillis) {
        this(new Sink(output, format, clockMillis, new AtomicLongArray(Event.values().length)), subject);
    }

    private ServerLog(Sink sink, String subject) {
        this.sink = sink;
        this.subject = subject;
        problems = new RateLimit(
                ServerLimits.PROBLEMS_LOGGED_PER_SECOND, ServerLimits.PROBLEM_BURST, sink.clockMillis.getAsLong());
    }

    public ServerLog about(String other) {
        return new ServerLog(sink, other);
    }

    /** How often the event has happened in the whole server, whether or not it was logged. */
    long count(Event event) {
        return sink.counts.get(event.ordinal());
    }

    public void write(String message) {
        write(Event.NOTICE, message);
    }

    void write(Event event, String message) {
        write(event, message, null);
    }

    private void write(Event event, String message, @Nullable String player) {
        sink.counts.incrementAndGet(event.ordinal());
        if (sink.format == Format.TEXT) {
            sink.output.accept(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " [" + subject + "] "
                    + SafeText.of(message) + "\n");
            return;
        }
        JsonObject line = new JsonObject()
                .with("time", Instant.now().truncatedTo(ChronoUnit.MILLIS))
                .with("level", event.level)
                .with("event", event.label())
                .with("subject", subject)
                .with("message", message);
        sink.output.accept((player == null ? line : line.with("player", player)).line());
    }

    @Override
    public void onJoin(String player, boolean resumed) {
        write(Event.JOIN, (resumed ? "rejoin: " : "join: ") + player, player);
    }

    @Override
    public void onLeave(String player, Link.Reason reason) {
        String why = reason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        write(Event.LEAVE, "leave: " + player + " (" + why + ")", player);
    }

    @Override
    public void onFault(Fault fault) {
        writeLimited(
                Event.FAULT,
                "fault: " + fault.code() + " in the flow " + fault.flow() + " at " + fault.location() + ": "
                        + fault.message());
    }

    @Override
    public void onWarning(String message) {
        writeLimited(Event.WARNING, "warning: " + message);
    }

    /** For what a story or a crowd can cause without end. */
    synchronized void writeLimited(Event event, String message) {
        if (problems.tryAcquire(sink.clockMillis.getAsLong())) {
            write(
                    event,
                    suppressedProblems == 0
                            ? message
                            : message + " (and " + suppressedProblems + " left out before this)");
            suppressedProblems = 0;
            return;
        }
        sink.counts.incrementAndGet(event.ordinal());
        suppressedProblems++;
        if (!flooded) {
            flooded = true;
            write(
                    event == Event.REFUSED
                            ? "so many connections are refused that only some are logged"
                            : "the story goes wrong so often that only some of its faults and warnings are logged");
        }
    }
}
