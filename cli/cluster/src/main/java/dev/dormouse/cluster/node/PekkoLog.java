package dev.dormouse.cluster.node;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.logging.Logger;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.event.Logging;

/**
 * Passes Pekko's warnings and errors to {@code java.util.logging}, and so to the server's log. Pekko repeats them every
 * second while a node is away, and this once a minute.
 */
public final class PekkoLog extends AbstractActorWithTimers {
    private static final Logger LOG = Logger.getLogger("pekko");
    private static final int PROBLEMS_PER_MINUTE = 50;

    private enum Signal {
        NEW_MINUTE
    }

    private final Set<String> recent = new HashSet<>();

    @Override
    public void preStart() {
        getTimers().startTimerWithFixedDelay(Signal.NEW_MINUTE, Signal.NEW_MINUTE, Duration.ofMinutes(1));
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(
                        Logging.InitializeLogger.class,
                        request -> getSender().tell(Logging.loggerInitialized(), getSelf()))
                .match(Logging.Error.class, error -> write(error.message() + describe(error.cause())))
                .match(Logging.Warning.class, warning -> write(String.valueOf(warning.message())))
                .matchEquals(Signal.NEW_MINUTE, signal -> recent.clear())
                .build();
    }

    private static String describe(Throwable cause) {
        return cause.getMessage() == null ? "" : ": " + cause;
    }

    /** A repeated problem differs only in its counts, which Pekko puts in brackets. */
    private void write(String message) {
        if (recent.size() < PROBLEMS_PER_MINUTE && recent.add(message.replaceAll("\\[\\d+[^]]*]", ""))) {
            LOG.warning(message);
        }
    }
}
