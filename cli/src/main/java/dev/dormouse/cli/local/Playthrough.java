package dev.dormouse.cli.local;

import dev.dormouse.cli.console.Code;
import dev.dormouse.cli.console.Failure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.Offer;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives a story for one player: it settles, passes on what is said, and knows who holds the prompt. */
public final class Playthrough implements StoryListener {
    private static final String STILL_BUSY = "the story is still busy after 10,000 ticks in which no time passed;"
            + " look for a loop around `SLEEP_FOR(0)`, or flows that keep waking each other";

    private static final String STILL_MULTIPLYING =
            "the story keeps reaching its limit of flows while no time passes; look for flows that spawn each other";

    static final int MAX_SETTLING_TICKS = 10_000;

    /** Flows that fault at their limit make room for more, so each further tick would be as crowded. */
    private static final int MAX_CROWDED_TICKS = 2;

    private static final String FLOW_LIMIT = "R0405";

    private static final String PLAYER = "player";

    private final View view;
    private final Budget meter;
    private Story story;
    private Prompt prompt = new Prompt();
    private @Nullable String unrest;
    private boolean crowded;
    private boolean faulted;

    Playthrough(Story story, View view) {
        this(story, view, Budget.UNLIMITED);
    }

    /** The meter is asked after each turn, and can end play by throwing. */
    public Playthrough(Story story, View view, Budget meter) {
        this.meter = meter;
        this.story = story;
        this.view = view;
        story.setListener(this);
    }

    /** Goes on with a story that has just been started or loaded. The named flow, if any, had the prompt. */
    void attach(Story next, String promptFlow) {
        story = next;
        story.setListener(this);
        prompt = new Prompt();
        for (Flow flow : story.flows()) {
            if (flow.status() == Flow.Status.CHOOSING) {
                prompt.offered(flow);
            }
        }
        story.flow(promptFlow).ifPresent(prompt::offered);
    }

    /** Gives a story that has not run yet its one player. */
    public static Story seatPlayer(Story story) {
        story.addPlayer(PLAYER);
        story.setPlayerCount(1);
        return story;
    }

    Story story() {
        return story;
    }

    /** Ticks, with no time passing, until a tick runs no turn. */
    public void settle() {
        unrest = null;
        int crowdedTicks = 0;
        for (int ticks = 0; ticks < MAX_SETTLING_TICKS && crowdedTicks < MAX_CROWDED_TICKS; ticks++) {
            crowded = false;
            if (story.tick(Duration.ZERO, meter) == 0) {
                return;
            }
            crowdedTicks += crowded ? 1 : 0;
        }
        unrest = crowdedTicks < MAX_CROWDED_TICKS ? STILL_BUSY : STILL_MULTIPLYING;
        view.problem(Code.NEVER_SETTLES.warning(unrest));
    }

    /** One tick that moves the clock, then settles. */
    public void pass(Duration elapsed) {
        story.tick(elapsed, meter);
        settle();
    }

    /** Why the story failed to settle, if it did. */
    public Optional<String> unrest() {
        return Optional.ofNullable(unrest);
    }

    /** Lets real time pass. A story that would not settle gets one tick a frame, as it would in a game. */
    void follow(Duration elapsed) {
        if (story.tick(elapsed) == 0) {
            unrest = null;
        } else if (unrest == null) {
            settle();
        }
    }

    public Offer offer() {
        return prompt.offer();
    }

    /** Makes a pick, which runs when the story next settles. */
    public void choose(Offer.Option option) {
        if (!prompt.choose(option)) {
            throw Failure.badRequest(gone(option.text()));
        }
    }

    public boolean needsTime() {
        return unrest != null || story.isWaitingForTime();
    }

    /** Whether neither a pick nor the passing of time can bring anything new. */
    public boolean isStill() {
        return !needsTime() && !prompt.isHeld();
    }

    boolean hasFaulted() {
        return faulted;
    }

    private static Problem gone(String choice) {
        return Code.STALE_PICK.error("the choice `" + choice + "` is no longer open, so nothing was picked");
    }

    @Override
    public void onLine(Line line) {
        view.line(line.flow().name(), line.text(), line.tags());
    }

    @Override
    public void onChoices(Flow flow) {
        prompt.offered(flow);
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        prompt.updated(flow);
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        prompt.offered(flow);
        view.problem(gone(choice.text()));
    }

    @Override
    public void onEnd(Flow flow) {
        prompt.forget(flow);
        view.end(flow.name());
    }

    @Override
    public void onFault(Fault fault) {
        faulted = true;
        crowded |= fault.code().equals(FLOW_LIMIT);
        view.problem(Problem.error(fault));
    }

    @Override
    public void onWarning(Fault warning) {
        view.problem(Problem.warning(warning));
    }
}
