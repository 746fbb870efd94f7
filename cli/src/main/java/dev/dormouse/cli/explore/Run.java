package dev.dormouse.cli.explore;

import dev.dormouse.cli.console.Code;
import dev.dormouse.cli.local.Playthrough;
import dev.dormouse.cli.play.Offer;
import dev.dormouse.compiler.internal.beacon.BeaconStory;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One play of a story, driven by the player's own {@link Playthrough}, so that {@code play} will do just the same. */
final class Run {
    /** The default follows the heap's size, and leaves no room for a story on every core. */
    static final Limits LIMITS = Limits.defaults().withFlows(100_000);

    private static final int WORDS_PER_UNIT_TO_START = 32;

    final Terrain terrain;
    final Effort effort;
    final Witness witness;
    final Story story;

    private final Playthrough playthrough;
    private final List<Input> inputs = new ArrayList<>();
    private final Script script;
    private long checksCounted;
    private boolean cutShort;

    /** Starts the story, and lets it settle. */
    Run(Terrain terrain, int seed, Limits limits, Effort effort) {
        this.terrain = terrain;
        this.effort = effort;
        script = new Script(seed, inputs);
        witness = new Witness(terrain, effort, inputs::size);
        story = Playthrough.seatPlayer(terrain.story.start(seed, limits, witness::onBeacon));
        playthrough = new Playthrough(story, new SilentView(), effort);
        witness.listenTo(story, playthrough);
        effort.add(terrain.story.bytecode().code().length / WORDS_PER_UNIT_TO_START);
        drive(playthrough::settle);
    }

    /** The inputs so far. */
    Script script() {
        return script;
    }

    /** Whether any input could still make a difference. */
    boolean goesOn() {
        return !cutShort && !hasEnded() && !playthrough.isStill();
    }

    boolean hasEnded() {
        return story.main().status() == Flow.Status.ENDED;
    }

    /** Whether the run was stopped in the middle of a tick. */
    boolean isCutShort() {
        return cutShort;
    }

    boolean needsTime() {
        return playthrough.needsTime();
    }

    List<Input.Pick> picks() {
        List<Input.Pick> picks = new ArrayList<>();
        for (Offer.Option option : playthrough.offer().options()) {
            picks.add(new Input.Pick(BeaconStory.addressOf(((Choice) option.id()).location()), picks.size() + 1));
        }
        effort.add(picks.size() * (long) Effort.PER_BEACON);
        return picks;
    }

    /** Gives an input that fits: a pick must be among the {@link #picks}. */
    void give(Input input) {
        inputs.add(input);
        if (input instanceof Input.Pick pick) {
            playthrough.choose(playthrough.offer().options().get(pick.number() - 1));
            drive(playthrough::settle);
        } else if (input instanceof Input.Tick tick) {
            drive(() -> playthrough.pass(Duration.ofMillis(tick.millis())));
        }
    }

    private void drive(Runnable ticks) {
        try {
            ticks.run();
            playthrough.unrest().ifPresent(this::noteRestless);
            long checks = story.stats().conditionChecks();
            effort.add((1 + checks - checksCounted) * Effort.PER_CHECK);
            checksCounted = checks;
            effort.check();
        } catch (Effort.Spent spent) {
            cutShort = true;
        }
    }

    /** The flow that ran last is one of those that keep the story busy. */
    private void noteRestless(String why) {
        List<Flow> flows = story.flows();
        List<Flow> last = flows.subList(Math.max(0, flows.size() - 1), flows.size());
        for (Flow flow : last) {
            flow.location()
                    .ifPresent(at -> witness.note(
                            new Symptom(Symptom.Kind.WARNING, Code.NEVER_SETTLES.id(), 0),
                            new Fault(Code.NEVER_SETTLES.id(), why, flow.name(), List.of(at), null)));
        }
    }
}
