package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.SilentView;
import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One play of a story, driven by the player's own {@link Playthrough}, so that {@code play} will do just the same. */
final class Run {
    /** The default flow limit grows with the heap, and would not leave memory for a story on every core. */
    static final Limits LIMITS = Limits.defaults().withFlows(100_000);

    private static final int WORDS_PER_UNIT_TO_START = 32;
    private static final int WORDS_PER_UNIT_TO_LOAD = 8;
    /** How far {@code :wait} moves a story that never settles. */
    private static final long BUSY_STEP_MILLIS = 100;
    /** Some 3,000 years, which is well within both the clock's range and that of {@code :wait}. */
    private static final long END_OF_TIME_MILLIS = 100_000_000_000_000L;

    final StoryFacts facts;
    final RunBudget effort;
    final RunRecorder recorder;
    final Story story;

    private final Playthrough playthrough;
    private final List<ScriptLine> inputs = new ArrayList<>();
    private final List<Checkpoint> checkpoints;
    private final RunScript script;
    private long checksCounted;
    private boolean cutShort;

    /** Starts the story, and lets it settle. */
    Run(StoryFacts facts, int seed, Limits limits, RunBudget effort) {
        this(facts, new RunScript(seed, List.of()), limits, effort);
    }

    /** Goes on from the script's last checkpoint, if it has one. The inputs after that are left to the caller. */
    Run(StoryFacts facts, RunScript start, Limits limits, RunBudget effort) {
        this.facts = facts;
        this.effort = effort;
        inputs.addAll(start.inputs().subList(0, start.inputsCheckpointed()));
        checkpoints = new ArrayList<>(start.checkpoints());
        script = new RunScript(start.seed(), inputs, checkpoints);
        recorder = new RunRecorder(facts, effort, inputs::size);
        story = facts.players.join(facts.story.start(start.seed(), limits, recorder::onCoveragePoint));
        playthrough = new Playthrough(story, facts.players, new SilentView(), effort);
        int words = facts.story.bytecode().code().length;
        effort.add(words / WORDS_PER_UNIT_TO_START);
        if (checkpoints.isEmpty()) {
            recorder.listenTo(story, playthrough);
        } else {
            Checkpoint last = checkpoints.get(checkpoints.size() - 1);
            ((RunningStory) story).load(last.save());
            playthrough.attach(story, last.host());
            recorder.listenTo(story, playthrough);
            recorder.restore(last.progress());
            effort.add(words / WORDS_PER_UNIT_TO_LOAD);
        }
        drive(playthrough::settle);
    }

    /** Adds a checkpoint to the script, unless the story is in trouble that a save would not keep. */
    void checkpoint() {
        if (!recorder.sawAFault() && playthrough.settleFailure().isEmpty()) {
            checkpoints.add(
                    new Checkpoint(inputs.size(), story.snapshot(), playthrough.hostState(), recorder.progress()));
        }
    }

    /** The inputs so far. */
    RunScript script() {
        return script;
    }

    boolean acceptsInput() {
        return !cutShort && !hasEnded();
    }

    /** Whether a pick or the passing of time could still make a difference. */
    boolean canContinue() {
        return acceptsInput() && !playthrough.isIdle();
    }

    boolean hasEnded() {
        return story.main().status() == Flow.Status.ENDED;
    }

    /** Whether the run was stopped in the middle of a tick. */
    boolean isCutShort() {
        return cutShort;
    }

    /** Those who have not left. */
    List<String> players() {
        return playthrough.players().names();
    }

    int playersWhoLeft() {
        return facts.players.names().size() - players().size();
    }

    /** What every player is offered. */
    List<ScriptLine.Pick> picks() {
        List<ScriptLine.Pick> picks = new ArrayList<>();
        for (String player : players()) {
            int number = 1;
            for (Choice choice : choicesOf(player)) {
                picks.add(facts.pick(player, facts.story.indexOf(choice), number++));
            }
        }
        effort.add(picks.size() * (long) RunBudget.PER_COVERAGE_POINT);
        return picks;
    }

    List<Choice> choicesOf(String player) {
        Flow holder = playthrough.holderFor(player);
        return holder == null ? List.of() : holder.choices();
    }

    /** Returns 0 if time alone will change nothing. */
    long millisUntilDue() {
        long millis = story.timeUntilDue()
                .map(due -> due.isZero() ? BUSY_STEP_MILLIS : due.toMillis())
                .orElse(0L);
        return canPass(millis) ? millis : 0;
    }

    boolean canPass(long millis) {
        return millis < END_OF_TIME_MILLIS - story.now().toMillis();
    }

    /** Applies an input. A pick must be among the {@link #picks}, and a player who leaves among the {@link #players}. */
    void apply(ScriptLine input) {
        inputs.add(input);
        if (!input.player().isEmpty()) {
            playthrough.switchTo(input.player());
        }
        if (input instanceof ScriptLine.Pick pick) {
            Choice choice = choicesOf(pick.player()).get(pick.number() - 1);
            playthrough.choose(new OfferedChoices.Option(choice, choice.text(), List.of(), List.of()));
            drive(playthrough::settle);
        } else if (input instanceof ScriptLine.Wait wait) {
            pass(wait.millis());
        } else if (input instanceof ScriptLine.Tick tick) {
            drive(() -> playthrough.advance(Duration.ofMillis(tick.millis())));
        } else if (input instanceof ScriptLine.Write write) {
            story.queue(write.variable(), write.value());
            drive(playthrough::settle);
        } else if (input instanceof ScriptLine.Leave) {
            drive(() -> {
                playthrough.leave();
                playthrough.settle();
            });
        }
    }

    /** Makes the last input, which must be a wait, longer. */
    void extendWait(long millis) {
        int last = inputs.size() - 1;
        inputs.set(last, new ScriptLine.Wait(((ScriptLine.Wait) inputs.get(last)).millis() + millis));
        pass(millis);
    }

    /** Goes from one due moment to the next, so that the budget also counts those at which no flow runs. */
    private void pass(long millis) {
        for (long left = millis; left > 0 && acceptsInput(); ) {
            long due = millisUntilDue();
            long step = due == 0 ? left : Math.min(due, left);
            drive(() -> playthrough.passTime(Duration.ofMillis(step)));
            left -= step;
        }
    }

    private void drive(Runnable ticks) {
        try {
            ticks.run();
            playthrough.settleFailure().ifPresent(this::noteNeverSettles);
            recorder.noteUsedUpChoices();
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
