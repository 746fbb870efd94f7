package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.ArrayList;
import java.util.HashSet;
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
    @Nullable
    FlowExtras atLineEnd;

    /** While there is an {@link #atLineEnd}: those of its channels that were the names of unfinished flows. */
    private Set<String> flowsAtLineEnd = Set.of();

    private boolean tookFromLineEnd;

    /** The flow's extras before a function that has printed nothing yet tagged its present line. */
    @Nullable
    FlowExtras beforeSilentTags;

    private int scopeOfSilentTags;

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

    void lineTo() {
        List<String> channels = popChannels();
        if (marksALine()) {
            FlowExtras extras = editTags();
            extras.lineTo = union(extras.lineTo, channels);
        }
    }

    void lineToOthers() {
        if (marksALine()) {
            editTags().lineToOthers = true;
        }
    }

    private FlowExtras editTags() {
        rejoinLine();
        FlowExtras extras = edit();
        if (machine.output.functions.swallowsNewlines() && !hasSilentTags()) {
            beforeSilentTags = extras.copy();
            scopeOfSilentTags = machine.program.scopeAt[machine.current];
        }
        return extras;
    }

    private boolean hasSilentTags() {
        return beforeSilentTags != null && scopeOfSilentTags == machine.program.scopeAt[machine.current];
    }

    /** A check discards its lines, and a string has none. */
    private boolean marksALine() {
        return !machine.conditionsOnly && !machine.output.context.isInString();
    }

    /** The tags of a line that printed nothing must not send the next line anywhere. */
    void beforeLineEnd() {
        FlowExtras earlier = beforeSilentTags;
        if (earlier != null && hasSilentTags()) {
            beforeSilentTags = null;
            if (machine.output.functions.swallowsNewlines()) {
                // The caller's line goes on, with the tags that it had.
                FlowExtras edited = machine.editExtras();
                edited.lineTo = earlier.lineTo;
                edited.lineToOthers = earlier.lineToOthers;
            }
        }
        FlowExtras extras = machine.fiber.extras;
        boolean marked = extras.lineTo != null || extras.lineToOthers;
        if (marked
                && (atLineEnd != null || !machine.output.lines.hasPendingLine())
                && machine.output.wouldEndBlankLine()) {
            removeTags(machine.editExtras());
        }
    }

    /** A flow's name is a channel too, so a spawn or a stop must not change who hears a line that has ended. */
    void beforeSpawnOrStop() {
        FlowExtras extras = machine.fiber.extras;
        if ((extras.lineTo != null || !extras.speakTo.isEmpty()) && !machine.conditionsOnly) {
            edit();
        }
    }

    /** Whether a channel of the line that has just been taken was the name of an unfinished flow when it ended. */
    boolean wasFlow(String channel) {
        return tookFromLineEnd ? flowsAtLineEnd.contains(channel) : isUnfinished(channel);
    }

    private boolean isUnfinished(String flow) {
        return machine.pendingFlows().countNamed(flow) > 0;
    }

    private FlowExtras edit() {
        FlowExtras before = machine.fiber.extras;
        FlowExtras extras = machine.editExtras();
        if (atLineEnd == null && machine.output.lines.hasPendingLine()) {
            atLineEnd = before;
            flowsAtLineEnd = new HashSet<>();
            for (String channel : before.lineTo == null ? before.speakTo : before.lineTo) {
                if (isUnfinished(channel)) {
                    flowsAtLineEnd.add(channel);
                }
            }
            removeTags(extras);
        }
        return extras;
    }

    private static FlowExtras removeTags(FlowExtras extras) {
        extras.lineTo = null;
        extras.lineToOthers = false;
        return extras;
    }

    /** A return trims a function's last line end. That line keeps its audience, unless the caller adds to it. */
    void afterOutput() {
        if (atLineEnd != null && (!machine.output.isJustAfterFunction() || machine.output.context.isGlued())) {
            rejoinLine();
        }
    }

    /** If the pending line's end has been taken away, the line goes on, and its tags still count. */
    private void rejoinLine() {
        FlowExtras earlier = atLineEnd;
        if (earlier != null && !machine.output.lines.hasPendingLine() && !machine.output.lines.hasSealedLine()) {
            atLineEnd = null;
            FlowExtras extras = machine.editExtras();
            extras.lineTo = union(earlier.lineTo, extras.lineTo);
            extras.lineToOthers |= earlier.lineToOthers;
        }
    }

    /** The extras that decide who hears the line that has just been taken. */
    FlowExtras takeForLine() {
        beforeSilentTags = null;
        FlowExtras extras = atLineEnd;
        tookFromLineEnd = extras != null;
        if (extras != null) {
            // Any further sealed lines are blank, and this line's tags are not theirs.
            atLineEnd = machine.output.lines.hasSealedLine() ? removeTags(extras.copy()) : null;
            return extras;
        }
        extras = machine.fiber.extras;
        if (extras.lineTo != null || extras.lineToOthers) {
            removeTags(machine.fiber.editExtras());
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
