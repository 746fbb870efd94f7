package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs one flow at a time. Load a flow, begin a turn, then {@link #run} and take lines until the stop is one that ends
 * the turn. A story needs one machine, however many flows it has.
 */
public final class Machine {
    final Executable program;
    final World world;
    final Limits limits;
    final Externals externals;
    public final MemoryMeter memory;
    final CallStack stack;
    final FlowCells cells;
    final VariableAccess variables;
    final LookAhead lookAhead;
    final FallbackRevisits revisits;
    final List<DeferredEffect> effects = new ArrayList<>();

    /** True for the machine of a {@link ConditionEvaluator}, which cannot write. */
    final boolean conditionsOnly;

    Fiber fiber = new Fiber();
    Output output;
    int address;

    @Nullable
    SuspendedThread threads;

    @Nullable
    GatheredChoice lastChoice;

    /** When a condition is evaluated on its own: how many open choices came before it, for {@code CHOICE_COUNT()}. */
    int choicesBefore;

    @Nullable
    ChoiceMenu menu;

    /** The instruction that is running, or that ran last. */
    int current;

    int stepsLeft;
    int spawns;
    int spawnsAllowed;
    boolean lineByLine;
    boolean liveChoices;

    /** Set while a room replays a journal of version 1: {@code NOW()} is a float, and rows alone judge purity. */
    boolean firstReleaseRules;

    /** How many more instructions the {@link EvaluationListener} follows. */
    int instructionsToFollow;

    /** Not null while units are being recorded. */
    @Nullable
    UnitMarks marks;

    int[] fastPaths;

    private final Localizer localizer;

    /** The sizes of the loaded flow's stack and local cells when it was last stored. */
    private int storedSlots;

    private int storedLocals;

    /** For {@code CHANGED}: what it compares with, how often it has run, and if set, where it leaves its values. */
    Baselines baselines = Baselines.NONE;

    int changedCalls;

    @Nullable
    ValueStack capturedBaselines;

    /** Null in a story that never says who hears a line. */
    final ChannelInstructions channels = new ChannelInstructions(this);

    /** The machine whose deferred effects count. A condition that is checked in mid-turn sees those of the turn. */
    Machine turnMachine = this;

    private FlowDirectory directory = FlowDirectory.EMPTY;

    /** Made on first use, as most stories never ask about flows. */
    private @Nullable PendingFlows pendingFlows;

    private final Interpreter interpreter;
    private @Nullable TracedError error;

    /** Made on first use, as most plain stories never need one. */
    private @Nullable ConditionEvaluator conditionEvaluator;

    /** Makes a machine that runs flows. */
    public static Machine create(Executable program, World world, Limits limits, Externals externals) {
        return new Machine(program, world, limits, externals, false);
    }

    Machine(Executable program, World world, Limits limits, Externals externals, boolean conditionsOnly) {
        this.program = program;
        this.world = world;
        this.limits = limits;
        this.externals = externals;
        this.conditionsOnly = conditionsOnly;
        liveChoices = program.hasLiveChoices();
        stack = new CallStack(program, limits.callDepth());
        cells = new FlowCells(program, world, fiber, conditionsOnly);
        memory = new MemoryMeter(this, limits.memoryBytes());
        variables = new VariableAccess(program, stack, cells, memory);
        output = new Output(limits.outputPerTurn(), program);
        localizer = new Localizer(program, world);
        fastPaths = program.fastPaths;
        lookAhead = new LookAhead(this, world);
        revisits = new FallbackRevisits(program, stack, cells);

        interpreter = new Interpreter(this);
    }

    /** Another machine for the same story, to run a function while this one stands at an external. */
    public Machine nested(boolean readOnly) {
        Machine inner = new Machine(program, world, limits, externals, readOnly);
        inner.directory = directory;
        inner.turnMachine = readOnly ? this : inner;
        inner.localizer.copyFrom(localizer);
        return inner;
    }

    public ConditionEvaluator conditionEvaluator() {
        if (conditionEvaluator == null) {
            conditionEvaluator = new ConditionEvaluator(program, world, limits, externals);
            conditionEvaluator.machine.turnMachine = this;
        }
        return conditionEvaluator;
    }

    /** The world as a flow sees it, with its own copies of the flow-local cells. */
    public FlowCells cellsOf(Fiber flow) {
        return new FlowCells(program, world, flow, false);
    }

    public void setFirstReleaseRules(boolean on) {
        firstReleaseRules = on;
        conditionEvaluator().machine.firstReleaseRules = on;
    }

    public Localizer localizer() {
        return localizer;
    }

    /** Lines are recorded only for a story that has languages. A choice with slots always is, as it may be saved. */
    void updateRecording() {
        if (marks == null && !localizer.recordsLines() && !output.isRecordingChoice() && cells.writeWatch == null) {
            return;
        }
        marks = localizer.recordsLines() || output.isRecordingChoice() ? localizer.marks() : null;
        if (marks != null) {
            output.recorder(program).follow(marks, localizer.recordsLines());
        }
        fastPaths = marks == null ? program.fastPaths : marks.fastPaths;
        if (cells.writeWatch != null) {
            fastPaths = cells.writeWatch.withoutWatchedWrites(fastPaths);
        }
    }

    /** For a host that limits memory in its own way. */
    public void disableMemoryLimit() {
        memory.disable();
        conditionEvaluator().machine.memory.disable();
    }

    /** Call this before the first turn. */
    public void setFlowDirectory(FlowDirectory flows) {
        directory = flows;
    }

    PendingFlows pendingFlows() {
        Machine owner = turnMachine;
        if (owner.pendingFlows == null) {
            owner.pendingFlows = new PendingFlows(program, owner.effects, owner.directory);
        }
        return owner.pendingFlows;
    }

    /** The highest number that a deferred spawn at a place has been given, which no other flow may take; or 0. */
    public int reservedOrdinal(int place) {
        return pendingFlows == null ? 0 : pendingFlows.reservedOrdinal(place);
    }

    void effectsTruncated() {
        if (pendingFlows != null) {
            pendingFlows.truncated();
        }
    }

    FlowExtras editExtras() {
        if (conditionsOnly) {
            throw new StoryError(FaultCode.IMPURE_CONDITION, "checking a condition must not change its flow");
        }
        return fiber.editExtras();
    }

    /** Records how a flow's wait has ended. Only a story that asks pays for that. */
    public void setTimedOut(Fiber flow, boolean timedOut) {
        if (flow.extras.timedOut != timedOut && program.uses(Opcode.TIMED_OUT)) {
            flow.editExtras().timedOut = timedOut;
        }
    }

    /** The flow's extras as they were when the line that was just taken ended. Call this once for each line. */
    public FlowExtras takeExtrasOfLine() {
        return channels.takeForLine();
    }

    /** Whether a channel of that line was the name of an unfinished flow when the line ended. */
    public boolean wasFlowOfLine(String channel) {
        return channels.wasFlow(channel);
    }

    public boolean hasLiveChoices() {
        return liveChoices;
    }

    public void setLiveChoices(boolean live) {
        liveChoices = live;
    }

    public void load(Fiber flow) {
        load(flow, Objects.requireNonNull(flow.stack), flow.address);
        threads = flow.threads;
        lastChoice = flow.lastChoice;
    }

    void load(Fiber flow, StackImage image, int at) {
        lookAhead.commit();
        fiber = flow;
        cells.setFiber(flow);
        stack.restore(image);
        storedSlots = stack.size;
        storedLocals = flow.locals.size();
        output.clear();
        address = at;
        current = at;
        threads = null;
        lastChoice = null;
        choicesBefore = 0;
        channels.atLineEnd = null;
        channels.beforeSilentTags = null;
    }

    public StackImage image() {
        return stack.image(0);
    }

    /**
     * Moves a flow to a place for the host, and counts the turn and the visits at once, as ink does.
     *
     * @param from the call stack to keep, or a new one
     * @param left the path of the section that the flow is in, whose visits are not counted again; null for none
     */
    public void jump(Fiber flow, StackImage from, Place place, ValueStack arguments, @Nullable String left) {
        load(flow, from, place.address());
        threads = flow.threads;
        for (int i = 0; i < arguments.size; i++) {
            stack.push(arguments.slots[i], arguments.objects[i]);
        }
        variables.enterScope(program.scopeAt[address], arguments.size);
        cells.countTurn();
        for (int outer = place.parent();
                outer != Bytecode.NONE;
                outer = program.place(outer).parent()) {
            if (left == null || !(left + ".").startsWith(program.place(outer).path() + ".")) {
                cells.visit(program.place(outer).counter());
            }
        }
        if (program.code[address] == Opcode.VISIT.ordinal() && program.code[address + 1] == place.counter()) {
            cells.visit(place.counter());
            address += Opcode.VISIT.length();
        }
        store();
    }

    /** Writes the loaded flow back, so that it can be loaded again. */
    public void store() {
        memory.note(takeGrowth());
        fiber.stack = stack.image(0);
        fiber.address = address;
        fiber.threads = threads;
        fiber.lastChoice = lastChoice;
    }

    /** How many bytes the loaded flow has grown by since it was stored, or since the last call. */
    long takeGrowth() {
        long growth = (long) MemoryCensus.SLOT * Math.max(0, stack.size - storedSlots)
                + (long) MemoryCensus.LOCAL_CELL * Math.max(0, fiber.locals.size() - storedLocals);
        storedSlots = stack.size;
        storedLocals = fiber.locals.size();
        return growth;
    }

    /** Writes back a flow that has stopped at its choices, each of which has its own stack. */
    public void storeChoices() {
        fiber.moveTo(null, 0);
        fiber.lastChoice = lastChoice;
    }

    /**
     * Renews the limits on steps and output.
     *
     * @param oneLine whether the world must be as of each line's end when that line is given
     * @param spawnAllowance how many flows may be spawned
     */
    public void beginTurn(boolean oneLine, int spawnAllowance) {
        lineByLine = oneLine;
        spawnsAllowed = spawnAllowance;
        stepsLeft = limits.stepsPerTurn();
        output.limit.reset();
        if (conditionEvaluator != null) {
            conditionEvaluator.takeSteps();
        }
    }

    /** Call this after host code has run in mid-turn, as it may have started or stopped flows. */
    public void setSpawnAllowance(int spawnAllowance) {
        spawnsAllowed = spawnAllowance;
    }

    /** How many steps the turn has taken. */
    public int steps() {
        return limits.stepsPerTurn() - stepsLeft;
    }

    /** How much of its limit on steps or on output the turn has used, whichever is more, out of {@code whole}. */
    public int shareOfTurnUsed(int whole) {
        long steps = Math.min(limits.stepsPerTurn(), limits.stepsPerTurn() - (long) stepsLeft);
        return Math.max((int) (whole * steps / limits.stepsPerTurn()), output.limit.shareUsed(whole));
    }

    boolean trySpendStep() {
        if (stepsLeft <= 0) {
            return false;
        }
        stepsLeft--;
        return true;
    }

    void spend(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new StoryError(
                    FaultCode.STEP_LIMIT,
                    "this turn has taken more than " + limits.stepsPerTurn()
                            + " steps; is there a loop with no way out?");
        }
    }

    /**
     * Charges the turn for the conditions evaluated in it. Otherwise a loop around a slow one would escape the limit.
     */
    void spendConditionSteps() {
        spend((int) Math.min(conditionEvaluator().takeSteps(), Integer.MAX_VALUE));
    }

    public StopReason run() {
        updateRecording();
        try {
            return interpreter.run();
        } catch (StoryError error) {
            return fail(trace(error));
        } catch (TracedError inCondition) {
            return fail(inCondition);
        }
    }

    /** Complete lines are delivered before the fault. In a look-ahead this rewinds, and the fault recurs later. */
    private StopReason fail(TracedError found) {
        if (lookAhead.isActive()) {
            lookAhead.rewind();
            return StopReason.LINE;
        }
        output.lines.sealPending();
        error = found;
        return StopReason.FAULT;
    }

    /** Adds the story's stack trace to an error, as of the last instruction. */
    public TracedError trace(StoryError error) {
        return new TracedError(error, program, current, stack.slots, stack.frame);
    }

    public @Nullable OutputLine takeLine() {
        return output.takeLine();
    }

    /** After {@link StopReason#FAULT}. */
    public TracedError error() {
        return Objects.requireNonNull(error);
    }

    /** After {@link StopReason#CHOICES}. */
    public ChoiceMenu menu() {
        return Objects.requireNonNull(menu);
    }

    /** After {@link StopReason#SLEEP}. */
    public SleepSite sleepSite() {
        return program.sleepAt(current);
    }

    /** The operand of the {@code SLEEP} or {@code CALL_EXTERNAL} that the flow has stopped at. */
    public int operand() {
        return program.code[current + 1];
    }

    public ValueStack operands() {
        return stack;
    }

    public Location location() {
        return program.locate(current);
    }

    /** Continues past a sleep whose condition already holds. */
    public void skipSleep(int to) {
        spendConditionSteps();
        address = to;
    }

    /** Counts the visits to the knot and stitch around a place that is entered from outside the story. */
    public void countEnclosingVisits(Place place) {
        for (int outer = place.parent();
                outer != Bytecode.NONE;
                outer = program.place(outer).parent()) {
            cells.visit(program.place(outer).counter());
        }
    }

    /** Loads a flow at the branch of one of its choices. Only a pick advances {@code TURNS()}. */
    public void takeChoice(Fiber flow, GatheredChoice choice) {
        load(flow, choice.stack(), choice.site().target());
        if (!choice.site().fallback() && !flow.extras.choosesBest) {
            cells.countTurn();
        }
        if (flow.extras.choosesBest || flow.extras.choiceDeadlineMillis != FlowExtras.NO_TIME) {
            flow.editExtras().choosesBest = false;
            flow.extras.choiceDeadlineMillis = FlowExtras.NO_TIME;
        }
        revisits.count();
    }

    /** Hands over the unfinished line of a flow that must wait in the middle of it, for {@link #attachOutput}. */
    public Output detachOutput() {
        Output unfinished = output;
        output = new Output(limits.outputPerTurn(), program);
        return unfinished;
    }

    public void attachOutput(Output unfinished) {
        output = unfinished;
        output.limit.reset();
        current = address - 1;
    }

    /** The world's change stamp. */
    public long stamp() {
        return world.stamp();
    }

    public boolean hasEffects() {
        return !effects.isEmpty();
    }

    /** Returns the deferred effects since the last call, in order. */
    public List<DeferredEffect> takeEffects() {
        List<DeferredEffect> taken = new ArrayList<>(effects);
        effects.clear();
        effectsTruncated();
        spawnsAllowed -= spawns;
        spawns = 0;
        return taken;
    }
}
