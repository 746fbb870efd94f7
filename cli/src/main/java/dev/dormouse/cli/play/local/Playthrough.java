package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.prompt.PromptQueue;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives a story for one player: runs it until it settles, sends its lines to the view, and tracks the prompt. */
public final class Playthrough implements StoryListener {
    private static final String STILL_BUSY = "the story is still busy after 10,000 ticks in which no time passed;"
            + " look for a loop around `SLEEP_FOR(0)`, or flows that keep waking each other";

    private static final String STILL_MULTIPLYING =
            "the story keeps reaching its limit of flows or memory while no time passes; look for flows that spawn each other";

    /** In a large heap, flows that multiply or grow would take minutes to reach the default limits. */
    public static final Limits LIMITS = Limits.defaults()
            .withFlows(Math.min(Limits.defaults().flows(), 2_000_000))
            .withMemoryBytes(Math.min(Limits.defaults().memoryBytes(), 1L << 30));

    static final int MAX_SETTLING_TICKS = 10_000;

    private static final String PLAYER = "player";

    private final View view;
    private final FlowLimitMonitor flowLimit;
    private Story story;
    private PromptQueue prompt = new PromptQueue();
    private @Nullable String settleFailure;
    private boolean faulted;
    private @Nullable Recording recording;

    Playthrough(Story story, View view) {
        this(story, view, Budget.UNLIMITED);
    }

    /** The meter is asked after each turn, and can end play by throwing. */
    public Playthrough(Story story, View view, Budget meter) {
        this.flowLimit = new FlowLimitMonitor(meter);
        this.story = story;
        this.view = view;
        story.setListener(this);
    }

    /** Goes on with a story that has just been started or loaded. The order is that of {@link #promptOrder}. */
    void attach(Story next, List<String> promptOrder) {
        stopRecording();
        // An edit may have taken a translation away.
        String language = story.language();
        next.setLanguage(language.equals("pseudo") || next.program().languages().contains(language) ? language : "");
        story = next;
        story.setListener(this);
        prompt = PromptQueue.restore(story, promptOrder);
    }

    /** The flows that have offered choices, the latest last. Empty if loading a save would give this order anyway. */
    List<String> promptOrder() {
        List<String> order = prompt.names();
        return order.equals(PromptQueue.restore(story, List.of()).names()) ? List.of() : order;
    }

    /** Gives a story that has not run yet its one player. */
    public static Story addOnlyPlayer(Story story) {
        story.addPlayer(PLAYER);
        story.setPlayerCount(1);
        return story;
    }

    Story story() {
        return story;
    }

    /** From now on, adds each tick and write to this recording. */
    void recordInto(Recording next) {
        recording = next;
    }

    private void stopRecording() {
        if (recording != null) {
            recording.close();
            recording = null;
        }
    }

    private int tick(Duration elapsed) {
        if (recording == null) {
            return story.tick(elapsed, flowLimit);
        }
        long checks = story.stats().conditionChecks();
        int turns = story.tick(elapsed, flowLimit);
        if (flowLimit.isTripped()) {
            // The batch was cut short, which a replay would not do.
            stopRecording();
        } else if (recording != null) {
            recording.tick(
                    elapsed, turns + flowLimit.takeSteps() + story.stats().conditionChecks() - checks);
        }
        return turns;
    }

    /** Sets a shared variable, at once or at the next tick. */
    void write(String name, Value value, boolean queued) {
        if (queued) {
            story.queue(name, value);
        } else {
            story.set(name, value);
        }
        if (recording != null) {
            recording.write(name, value, queued);
        }
    }

    /** Ticks, with no time passing, until a tick runs no turn. */
    public void settle() {
        flowLimit.reset();
        tickUntilSettled();
    }

    /** One tick that moves the clock, then settles. */
    public void advance(Duration elapsed) {
        flowLimit.reset();
        tick(elapsed);
        tickUntilSettled();
    }

    private void tickUntilSettled() {
        settleFailure = null;
        for (int ticks = 0; ticks < MAX_SETTLING_TICKS && !flowLimit.isTripped(); ticks++) {
            if (tick(Duration.ZERO) == 0) {
                return;
            }
        }
        settleFailure = flowLimit.isTripped() ? STILL_MULTIPLYING : STILL_BUSY;
        view.problem(CliCode.NEVER_SETTLES.warning(settleFailure));
    }

    /** Why the story failed to settle, if it did. */
    public Optional<String> settleFailure() {
        return Optional.ofNullable(settleFailure);
    }

    /**
     * Lets real time pass. A story that does not settle gets one tick a frame, as it would in a game. One that keeps
     * hitting the flow limit pauses until the next input, or its faults would scroll by without end.
     */
    void advanceRealTime(Duration elapsed) {
        if (flowLimit.isTripped()) {
            return;
        }
        flowLimit.reset();
        if (tick(elapsed) == 0) {
            settleFailure = null;
        } else if (settleFailure == null || flowLimit.isTripped()) {
            tickUntilSettled();
        }
    }

    public OfferedChoices offer() {
        Flow holder = prompt.holder();
        if (holder == null) {
            return OfferedChoices.NONE;
        }
        List<OfferedChoices.Option> options = new ArrayList<>();
        for (Choice choice : holder.choices()) {
            options.add(new OfferedChoices.Option(choice, choice.text(), choice.tags(), choice.ids()));
        }
        return new OfferedChoices(holder.name(), options);
    }

    /** Makes a pick, which runs when the story next settles. */
    public void choose(OfferedChoices.Option option) {
        Flow holder = prompt.holder();
        if (holder == null || !(option.id() instanceof Choice choice) || !holder.choose(choice)) {
            throw CommandFailure.badRequest(stalePick(option.text()));
        }
        prompt.remove(holder);
    }

    public boolean needsTime() {
        return !flowLimit.isTripped() && (settleFailure != null || story.isWaitingForTime());
    }

    /** Whether neither a pick nor the passing of time can bring anything new. */
    public boolean isIdle() {
        return !needsTime() && prompt.holder() == null;
    }

    boolean hasFaulted() {
        return faulted;
    }

    private static Problem stalePick(String choice) {
        return CliCode.STALE_PICK.error("the choice `" + choice + "` is no longer open, so nothing was picked");
    }

    @Override
    public void onLine(Line line) {
        view.line(line.flow().name(), line.text(), line.tags(), line.ids());
    }

    @Override
    public void onChoices(Flow flow) {
        prompt.offered(flow);
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        prompt.changed(flow);
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        prompt.offered(flow);
        view.problem(stalePick(choice.text()));
    }

    @Override
    public void onEnd(Flow flow) {
        prompt.remove(flow);
        view.end(flow.name());
    }

    @Override
    public void onFault(Fault fault) {
        faulted = true;
        flowLimit.note(fault);
        if (fault.code().equals(FaultCode.MEMORY_LIMIT.id())) {
            stopRecording();
        }
        view.problem(Problem.error(fault));
    }

    @Override
    public void onWarning(Fault warning) {
        view.problem(Problem.warning(warning));
    }
}
