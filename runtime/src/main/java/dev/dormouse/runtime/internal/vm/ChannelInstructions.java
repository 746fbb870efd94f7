package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that say who hears lines.
 *
 * <p>A line's audience is settled when the line ends, but the machine runs on from there to see whether glue follows.
 * So before anything changes, the flow's state at the end of the pending line is put aside for that line.
 */
final class ChannelInstructions {
    private static final int MAX_CHANNELS = 1_000;

    private final Machine machine;

    /** The flow's extras as they were when the pending line ended, if its audience has changed since. */
    private @Nullable FlowExtras atLineEnd;

    ChannelInstructions(Machine machine) {
        this.machine = machine;
    }

    void listen() {
        List<String> channels = popChannels();
        edit().listen = channels;
    }

    void speakTo() {
        List<String> channels = popChannels();
        edit().speakTo = channels;
    }

    /** A check discards its lines, so there this does nothing. */
    void lineTo() {
        List<String> channels = popChannels();
        if (!machine.conditionsOnly) {
            FlowExtras extras = edit();
            extras.lineTo = union(extras.lineTo, channels);
        }
    }

    void lineToOthers() {
        if (!machine.conditionsOnly) {
            edit().lineToOthers = true;
        }
    }

    private FlowExtras edit() {
        FlowExtras before = machine.fiber.extras;
        FlowExtras extras = machine.editExtras();
        if (atLineEnd == null && machine.output.lines.hasPendingLine()) {
            atLineEnd = before;
            extras.lineTo = null;
            extras.lineToOthers = false;
        }
        return extras;
    }

    /** If glue has taken the pending line's end away, the line goes on, and its tags still count. */
    void afterOutput() {
        FlowExtras earlier = atLineEnd;
        if (earlier != null && !machine.output.lines.hasPendingLine() && !machine.output.lines.hasSealedLine()) {
            atLineEnd = null;
            FlowExtras extras = machine.editExtras();
            extras.lineTo = union(earlier.lineTo, extras.lineTo);
            extras.lineToOthers |= earlier.lineToOthers;
        }
    }

    /** For when the flow's extras have gone back to the end of a line, or another flow is loaded. */
    void reset() {
        atLineEnd = null;
    }

    /** The extras that decide who hears the line that has just been taken. */
    FlowExtras takeForLine() {
        FlowExtras extras = atLineEnd;
        if (extras != null) {
            atLineEnd = machine.output.lines.hasSealedLine() ? extras : null;
            return extras;
        }
        extras = machine.fiber.extras;
        if (extras.lineTo != null || extras.lineToOthers) {
            machine.fiber.editExtras().lineTo = null;
            machine.fiber.extras.lineToOthers = false;
        }
        return extras;
    }

    /** The value as ink prints it, split at commas. */
    private List<String> popChannels() {
        long value = machine.stack.pop();
        String text = machine.program.operators.print(value, machine.stack.popped());
        machine.spend(text.length());
        machine.memory.allocate(MemoryCensus.sizeOf(text) * 2);
        List<String> channels = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int comma = text.indexOf(',', start);
            int end = comma < 0 ? text.length() : comma;
            String channel = Spaces.trim(text.substring(start, end));
            if (!channel.isEmpty()) {
                channels.add(channel);
            }
            start = end + 1;
        }
        return Objects.requireNonNull(union(List.of(), channels));
    }

    private static @Nullable List<String> union(@Nullable List<String> a, @Nullable List<String> b) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        Set<String> all = new LinkedHashSet<>(a);
        all.addAll(b);
        if (all.size() > MAX_CHANNELS) {
            throw new StoryError(FaultCode.CHANNEL_LIMIT, "this names more than " + MAX_CHANNELS + " channels");
        }
        return List.copyOf(all);
    }
}
