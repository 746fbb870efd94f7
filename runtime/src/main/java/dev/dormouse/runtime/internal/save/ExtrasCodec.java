package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedExtras;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Baselines;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Localizer;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes a flow's {@link FlowExtras} for a save, and resolves them again. */
final class ExtrasCodec {
    private final ProgramIndex programIndex;
    private final Executable program;
    private final PositionResolver positions;
    private final SavedValueResolver values;
    private final LoadNotes notes;
    private final Localizer localizer;
    private final Limits limits;

    ExtrasCodec(
            ProgramIndex programIndex,
            PositionResolver positions,
            SavedValueResolver values,
            Localizer localizer,
            Limits limits) {
        this.localizer = localizer;
        this.programIndex = programIndex;
        this.positions = positions;
        this.values = values;
        this.limits = limits;
        program = programIndex.program();
        notes = positions.notes;
    }

    /** Returns null if there is nothing to save. */
    static @Nullable SavedExtras encode(FlowExtras extras, SavedPhase phase, SnapshotEncoder encoder) {
        SavedExtras saved = new SavedExtras();
        saved.interrupts = new ArrayList<>();
        for (Interrupt interrupt : extras.interrupts) {
            SavedThread at = new SavedThread(
                    encoder.position(interrupt.address, Anchor.Kind.INTERRUPT), encoder.stack(interrupt.temps));
            saved.interrupts.add(new SavedExtras.Armed(
                    at,
                    encoder.pathOfPlace(interrupt.knot),
                    encode(interrupt.baselines, encoder),
                    interrupt.ready,
                    interrupt.due));
        }
        saved.suspended = new ArrayList<>();
        for (SuspendedWait wait : extras.suspended) {
            saved.suspended.add(encode(wait, encoder));
        }
        saved.onStop = extras.onStop == Bytecode.NONE ? "" : encoder.pathOfPlace(extras.onStop);
        saved.timedOut = extras.timedOut;
        saved.nextChoiceMillis = extras.nextChoiceMillis;
        saved.nextChoiceIsBest = extras.nextChoiceIsBest;
        saved.choiceDeadlineMillis = extras.choiceDeadlineMillis;
        saved.choosesBest = extras.choosesBest;
        saved.baselines =
                phase == SavedPhase.ASLEEP || phase == SavedPhase.WOKEN ? encode(extras.baselines, encoder) : List.of();
        saved.speakTo = extras.speakTo;
        saved.lineTo = extras.lineTo;
        saved.lineToOthers = extras.lineToOthers;
        return saved.isDefault() ? null : saved;
    }

    private static List<SavedValue> encode(Baselines baselines, SnapshotEncoder encoder) {
        List<SavedValue> saved = new ArrayList<>();
        for (int i = 0; i < baselines.size(); i++) {
            saved.add(encoder.value(baselines.values()[i], baselines.objects()[i]));
        }
        return saved;
    }

    private static SavedExtras.Suspended encode(SuspendedWait wait, SnapshotEncoder encoder) {
        SavedFlow state = new SavedFlow();
        // It needs some name, and this is the one that a finished flow may have.
        state.name = Snapshot.MAIN;
        state.phase = switch (wait.kind()) {
            case SLEEP -> SavedPhase.ASLEEP;
            case CHOICES -> SavedPhase.FALLBACK_DUE;
            case RUN -> SavedPhase.RUNNING;
            case DONE -> SavedPhase.DONE;
        };
        state.deadlineMillis = wait.deadlineMillis();
        FiberCodec.encode(wait.state(), List.of(), null, state, encoder);
        return new SavedExtras.Suspended(wait.knot() == Bytecode.NONE ? "" : encoder.pathOfPlace(wait.knot()), state);
    }

    /** For a flow whose position has been resolved. */
    void resolve(@Nullable SavedExtras saved, RestoredFlow flow) {
        resolveWait(saved, flow);
        if (saved == null) {
            return;
        }
        FlowExtras extras = flow.editExtras();
        if (!saved.onStop.isEmpty()) {
            extras.onStop = parameterless(saved.onStop, true, "nothing is called when the flow ends");
        }
        extras.timedOut = saved.timedOut;
        extras.speakTo = saved.speakTo;
        extras.lineTo = saved.lineTo;
        extras.lineToOthers = saved.lineToOthers;
        if (!flow.phase.isFinished()) {
            extras.interrupts = new ArrayList<>();
            for (SavedExtras.Armed armed : saved.interrupts) {
                arm(armed, extras);
            }
            extras.suspended = new ArrayList<>();
            for (SavedExtras.Suspended wait : saved.suspended) {
                extras.suspended.add(resolve(wait));
            }
        }
    }

    private void resolveWait(@Nullable SavedExtras saved, RestoredFlow flow) {
        if (flow.phase == SavedPhase.ASLEEP || flow.phase == SavedPhase.WOKEN) {
            int condition = program.bytecode()
                    .sleeps()
                    .get(program.bytecode().code()[flow.address + 1])
                    .condition();
            Baselines baselines = condition == Bytecode.NONE
                    ? Baselines.NONE
                    : baselines(saved == null ? List.of() : saved.baselines, condition);
            if (baselines.size() > 0) {
                flow.editExtras().baselines = baselines;
            }
        }
        if (saved != null) {
            FlowExtras extras = flow.editExtras();
            extras.nextChoiceMillis = saved.nextChoiceMillis;
            extras.nextChoiceIsBest = saved.nextChoiceIsBest;
            // A flow that has been moved gathers its choices again, and an edit may have made them plain ones.
            if (flow.stack == null && flow.lastChoice != null) {
                extras.choiceDeadlineMillis =
                        program.uses(Opcode.CHOOSE_WITHIN) ? saved.choiceDeadlineMillis : FlowExtras.NO_TIME;
                extras.choosesBest = saved.choosesBest && program.uses(Opcode.CHOOSE_BEST);
            }
        }
    }

    /** If an edit has changed how many there are, the baselines are left unset, and are taken when the save is installed. */
    private Baselines baselines(List<SavedValue> saved, int condition) {
        if (!program.uses(Opcode.CHANGED)) {
            return Baselines.NONE;
        }
        int needed = program.dependenciesOfCondition(condition).changedCalls();
        if (saved.size() != needed) {
            notes.dropped("a condition has another number of CHANGED", "it counts changes from now on");
            return Baselines.NONE;
        }
        ValueStack stack = values.scratch();
        for (SavedValue value : saved) {
            values.push(value, stack);
        }
        return Baselines.of(stack);
    }

    private void arm(SavedExtras.Armed saved, FlowExtras extras) {
        int address = positions.address(saved.at().at());
        String outcome = "that interrupt is disarmed";
        if (address == Bytecode.NONE || !program.bytecode().opcodeAt(address).armsInterrupt()) {
            notes.dropped(positions.describe(saved.at().at()) + " is gone", outcome);
            return;
        }
        int knot = parameterless(saved.knot(), false, outcome);
        if (knot != Bytecode.NONE) {
            Interrupt interrupt = new Interrupt(
                    program,
                    address,
                    knot,
                    new StackResolver(
                                    programIndex, positions, values, saved.at().stack())
                            .lowestAt(address));
            interrupt.baselines = baselines(saved.baselines(), interrupt.condition);
            interrupt.ready = saved.ready();
            interrupt.due = saved.due();
            extras.disarm(knot);
            extras.interrupts.add(interrupt);
        }
        if (extras.interrupts.size() > Interrupt.MAX_ARMED) {
            throw notes.damage("it has more interrupts than a flow can arm");
        }
    }

    private int parameterless(String path, boolean function, String outcome) {
        int place = positions.place(path);
        if (place == Bytecode.NONE
                || (program.place(place).kind() == Place.Kind.FUNCTION) != function
                || program.place(place).parameters() > 0) {
            notes.dropped("`" + path + "` is gone, or can no longer be run that way", outcome);
            return Bytecode.NONE;
        }
        return place;
    }

    private SuspendedWait resolve(SavedExtras.Suspended saved) {
        SavedFlow state = saved.state();
        FlowValidator.check(state, limits, notes);
        if (state.unfinishedLine != null) {
            throw notes.damage("a suspended wait cannot be for an external");
        }
        RestoredFlow wait = new RestoredFlow(state);
        FlowResolver resolver = new FlowResolver(programIndex, positions, values, localizer, state, wait);
        if (!resolver.resolve()) {
            notes.dropped(resolver.describeLoss(), "the flow is done when its interrupt returns");
            wait.moveTo(null, 0);
            wait.phase = SavedPhase.DONE;
        }
        resolveWait(state.extras, wait);
        SuspendedWait.Kind kind = switch (wait.phase) {
            case ASLEEP -> SuspendedWait.Kind.SLEEP;
            case FALLBACK_DUE -> SuspendedWait.Kind.CHOICES;
            case RUNNING -> SuspendedWait.Kind.RUN;
            case DONE -> SuspendedWait.Kind.DONE;
            default -> throw notes.damage("a suspended wait has a phase that none can have");
        };
        return new SuspendedWait(
                saved.knot().isEmpty() ? Bytecode.NONE : positions.place(saved.knot()),
                kind,
                wait,
                wait.deadlineMillis);
    }
}
