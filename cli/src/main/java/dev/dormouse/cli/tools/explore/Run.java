package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.SilentView;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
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
    /** The default flow limit grows with the heap, and would not leave memory for a story on every core. */
    static final Limits LIMITS = Limits.defaults().withFlows(100_000);

    private static final int WORDS_PER_UNIT_TO_START = 32;

    final StoryFacts facts;
    final RunBudget effort;
    final RunRecorder recorder;
    final Story story;

    private final Playthrough playthrough;
    private final List<ScriptLine> inputs = new ArrayList<>();
    private final RunScript script;
    private long checksCounted;
    private boolean cutShort;

    /** Starts the story, and lets it settle. */
    Run(StoryFacts facts, int seed, Limits limits, RunBudget effort) {
        this.facts = facts;
        this.effort = effort;
        script = new RunScript(seed, inputs);
        recorder = new RunRecorder(facts, effort, inputs::size);
        story = Players.ONE.join(facts.story.start(seed, limits, recorder::onCoveragePoint));
        playthrough = new Playthrough(story, Players.ONE, new SilentView(), effort);
        recorder.listenTo(story, playthrough);
        effort.add(facts.story.bytecode().code().length / WORDS_PER_UNIT_TO_START);
        drive(playthrough::settle);
    }

    /** The inputs so far. */
    RunScript script() {
        return script;
    }

    /** Whether any input could still make a difference. */
    boolean canContinue() {
        return !cutShort && !hasEnded() && !playthrough.isIdle();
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

    List<ScriptLine.Pick> picks() {
        List<ScriptLine.Pick> picks = new ArrayList<>();
        for (OfferedChoices.Option option : playthrough.offer().options()) {
            picks.add(new ScriptLine.Pick(
                    InstrumentedStory.addressOf(((Choice) option.id()).location()), picks.size() + 1));
        }
        effort.add(picks.size() * (long) RunBudget.PER_COVERAGE_POINT);
        return picks;
    }

    /** Applies an input. A pick must be among the {@link #picks}. */
    void apply(ScriptLine input) {
        inputs.add(input);
        if (input instanceof ScriptLine.Pick pick) {
            playthrough.choose(playthrough.offer().options().get(pick.number() - 1));
            drive(playthrough::settle);
        } else if (input instanceof ScriptLine.Tick tick) {
            drive(() -> playthrough.advance(Duration.ofMillis(tick.millis())));
        }
    }

    private void drive(Runnable ticks) {
        try {
            ticks.run();
            playthrough.settleFailure().ifPresent(this::noteNeverSettles);
            long checks = story.stats().conditionChecks();
            effort.add((1 + checks - checksCounted) * RunBudget.PER_CHECK);
            checksCounted = checks;
            effort.check();
        } catch (RunBudget.Exhausted spent) {
            cutShort = true;
        }
    }

    /** The flow that ran last is one of those that keep the story busy. */
    private void noteNeverSettles(String why) {
        List<Flow> flows = story.flows();
        List<Flow> last = flows.subList(Math.max(0, flows.size() - 1), flows.size());
        for (Flow flow : last) {
            flow.location()
                    .ifPresent(at -> recorder.note(
                            new Symptom(Symptom.Kind.WARNING, CliCode.NEVER_SETTLES.id(), 0),
                            new Fault(CliCode.NEVER_SETTLES.id(), why, flow.name(), List.of(at), null)));
        }
    }
}
