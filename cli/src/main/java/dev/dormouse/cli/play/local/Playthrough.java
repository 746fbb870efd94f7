package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.AddressedLine;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.sync.prompt.PromptQueue;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives a story for its players: runs it until it settles, sends its lines to the view, and tracks the prompt. */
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

    private static final Duration BUSY_STEP = Duration.ofMillis(100);

    private final View view;
    private final FlowLimitMonitor flowLimit;
    private Story story;
    private Players players;
    private PromptQueue prompt = new PromptQueue();
    private @Nullable String settleFailure;
    private boolean faulted;
    private @Nullable Recording recording;
    private @Nullable Trace trace;

    Playthrough(Story story, View view) {
        this(story, Players.ONE, view, Budget.UNLIMITED);
    }

    /**
     * Takes a story that the players have {@linkplain Players#join joined}.
     *
     * @param meter is asked after each turn, and can end play by throwing
     */
    public Playthrough(Story story, Players players, View view, Budget meter) {
        this.flowLimit = new FlowLimitMonitor(meter);
        this.story = story;
        this.players = players;
        this.view = view;
        story.setListener(this);
    }

    /** Goes on with a story that has just been started or loaded. */
    public void attach(Story next, HostState state) {
        stopRecording();
        // An edit may have taken a translation away.
        String language = story.language();
        next.setLanguage(language.equals("pseudo") || next.program().languages().contains(language) ? language : "");
        story = next;
        story.setListener(this);
        prompt = PromptQueue.restore(story, state.promptOrder());
        players = state.players();
        if (trace != null) {
            trace.follow(story);
        }
    }

    /** From now on, keeps track of why flows wake. */
    Trace startTrace() {
        trace = new Trace(view);
        trace.follow(story);
        return trace;
    }

    public HostState hostState() {
        List<String> order = prompt.names();
        return new HostState(order.equals(PromptQueue.restore(story, List.of()).names()) ? List.of() : order, players);
    }

    public Story story() {
        return story;
    }

    public Players players() {
        return players;
    }

    /** Gives the keyboard to another player, or refuses a name that is not playing. */
    public void switchTo(String player) {
        players = players.switchTo(player);
        if (recording != null) {
            recording.switchTo(player);
        }
    }

    /** Makes the player at the keyboard leave. What that wakes runs when the story next settles. */
    public void leave() {
        String leaving = players.current();
        players = players.withoutCurrent();
        if (recording != null) {
            recording.leave();
        }
        story.setPlayerCount(players.names().size());
        story.removePlayer(leaving);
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

    void write(HostWrite write) {
        write.applyTo(story);
        if (trace != null) {
            trace.note(write);
        }
        if (recording != null) {
            recording.write(write);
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
     * Lets time pass, and settles at each moment when something falls due. A story that does not settle gets one tick
     * a step, as it would in a game. It stops early at the limit of flows, and where play ends.
     */
    public void passTime(Duration elapsed) {
        boolean stopsAtEnd = !view.readsAfterEnd() && story.main().status() != Flow.Status.ENDED;
        Duration left = elapsed;
        boolean moved = true;
        do {
            Duration due = story.timeUntilDue().orElse(left);
            Duration step = due.isZero() && (settleFailure != null || !moved) ? BUSY_STEP : due;
            step = step.compareTo(left) < 0 ? step : left;
            left = left.minus(step);
            moved = !step.isZero();
            flowLimit.reset();
            if (tick(step) == 0) {
                settleFailure = null;
            } else if (settleFailure == null || flowLimit.isTripped()) {
                tickUntilSettled();
            }
        } while (!left.isZero()
                && !flowLimit.isTripped()
                && !(stopsAtEnd && story.main().status() == Flow.Status.ENDED));
    }

    /** A story that keeps hitting the flow limit pauses until the next input, or its faults would never stop. */
    void advanceRealTime(Duration elapsed) {
        if (!flowLimit.isTripped()) {
            passTime(elapsed);
        }
    }

    /** The flow whose choices the player at the keyboard sees. */
    public @Nullable Flow holder() {
        return holderFor(players.current());
    }

    /** As in a room, players share the choices of a story that has no {@code #@player} knot. */
    public @Nullable Flow holderFor(String player) {
        if (player.isEmpty()) {
            return null;
        }
        boolean ownFlows = players.named() && ((LoadedProgram) story.program()).hasPlayerKnots();
        return ownFlows ? prompt.holderOf(player) : prompt.holder();
    }

    /**
     * The value of a pure ink expression, as the flow that holds the prompt sees it.
     *
     * @throws CommandFailure if it has a mistake, or would change the story
     */
    public Value evaluate(String expression, StoryFile file) {
        return new VariableCommands(story).evaluate(expression, viewpoint(), file, false);
    }

    /** Whether such an expression counts as true. */
    public boolean holds(String expression, StoryFile file) {
        return new VariableCommands(story)
                .evaluate(expression, viewpoint(), file, true)
                .equals(Value.of(true));
    }

    /** With no choices on offer, a flow of the player at the keyboard, or else {@code main}. */
    private Flow viewpoint() {
        Flow holder = holder();
        if (holder != null) {
            return holder;
        }
        for (Flow flow : players.names().isEmpty() ? List.<Flow>of() : story.flows()) {
            if (flow.player().equals(players.current())) {
                return flow;
            }
        }
        return story.main();
    }

    /** The players who have choices to pick from. */
    public List<String> playersWithChoices() {
        List<String> choosing = new ArrayList<>();
        for (String player : players.names()) {
            if (holderFor(player) != null) {
                choosing.add(player);
            }
        }
        return choosing;
    }

    public OfferedChoices offer() {
        Flow holder = holder();
        if (holder == null) {
            return OfferedChoices.NONE;
        }
        List<OfferedChoices.Option> options = new ArrayList<>();
        for (Choice choice : holder.choices()) {
            options.add(new OfferedChoices.Option(choice, choice.text(), choice.tags(), choice.ids()));
        }
        return new OfferedChoices(
                holder.name(), options, holder.choiceDeadline().orElse(null));
    }

    /** Makes a pick, which runs when the story next settles. */
    public void choose(OfferedChoices.Option option) {
        Flow holder = holder();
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
        return !needsTime() && playersWithChoices().isEmpty();
    }

    boolean hasFaulted() {
        return faulted;
    }

    private static Problem stalePick(String choice) {
        return CliCode.STALE_PICK.error("the choice `" + choice + "` is no longer open, so nothing was picked");
    }

    @Override
    public void onLine(Line line) {
        List<String> audience = players.audienceOf(line);
        if (audience.isEmpty()) {
            return;
        }
        if (players.named()) {
            view.line(new AddressedLine(line, audience, players.current()));
        } else {
            view.line(line.flow().name(), line.text(), line.tags(), line.ids());
        }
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
