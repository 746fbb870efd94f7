package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.vm.ChoicePurity;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Localizer;
import dev.dormouse.runtime.internal.vm.OutputImage;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.SuspendedThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Restores one flow's position, threads and choices. If an edit removed the position, finds the nearest that is left.
 */
final class FlowResolver {
    private final ProgramIndex programIndex;
    private final Executable program;
    private final Bytecode bytecode;
    private final PositionResolver positions;
    private final SavedValueResolver values;
    private final LoadNotes notes;
    private final Localizer localizer;
    private final SavedFlow saved;
    private final RestoredFlow flow;

    /** The last stack resolved, and its image for each scope. Consecutive choices share a stack. */
    private @Nullable StackResolver lastStack;

    private final Map<Integer, @Nullable StackImage> images = new HashMap<>();

    FlowResolver(
            ProgramIndex programIndex,
            PositionResolver positions,
            SavedValueResolver values,
            Localizer localizer,
            SavedFlow saved,
            RestoredFlow flow) {
        this.localizer = localizer;
        this.programIndex = programIndex;
        this.positions = positions;
        this.values = values;
        this.saved = saved;
        this.flow = flow;
        program = programIndex.program();
        bytecode = program.bytecode();
        notes = positions.notes;
    }

    /** Returns false if neither the flow's position nor any near it is left. */
    boolean resolve() {
        return switch (saved.phase) {
            case STARTING -> start();
            case RUNNING, ASLEEP, WOKEN -> resume(new SavedThread(requireNonNull(saved.at), saved.stack));
            case CHOOSING, PICKED, FALLBACK_DUE -> resumeAtChoices();
            default -> true;
        };
    }

    private StackResolver stack(List<SavedFrame> frames) {
        if (lastStack == null || !lastStack.isOf(frames)) {
            lastStack = new StackResolver(programIndex, positions, values, frames);
            images.clear();
        }
        return lastStack;
    }

    private boolean start() {
        flow.entering = positions.nearestPlace(saved.entering);
        if (flow.entering == NONE || program.place(flow.entering).kind() == Place.Kind.FUNCTION) {
            return false;
        }
        int address = program.place(flow.entering).address();
        flow.moveTo(stack(saved.stack).lowestAt(address), address);
        return true;
    }

    private boolean resume(SavedThread thread) {
        boolean sleeps = saved.phase != SavedPhase.RUNNING;
        StackResolver.Continuation continuation =
                saved.unfinishedLine == null ? continuation(thread, sleeps) : atExternal(thread, saved.unfinishedLine);
        if (continuation != null) {
            flow.unfinishedLine = saved.unfinishedLine;
            flow.moveTo(continuation.stack(), continuation.address());
            restoreChoices();
            if (sleeps) {
                setTimer();
            }
        } else if (!restart(thread)) {
            return false;
        }
        restoreThreads();
        return true;
    }

    /** Null unless the thread can continue exactly where it was. */
    private StackResolver.@Nullable Continuation continuation(SavedThread thread, boolean sleeps) {
        int address = positions.address(thread.at());
        if (address == NONE || (sleeps && bytecode.opcodeAt(address) != Opcode.SLEEP)) {
            return null;
        }
        StackResolver stack = stack(thread.stack());
        int needed = programIndex.depths().valuesAt(address) - (sleeps ? bytecode.pops(address) : 0);
        StackImage image = positions.fits(thread.at(), stack.innermostOperands(), needed) ? stack.at(address) : null;
        return image == null ? null : new StackResolver.Continuation(image, address);
    }

    /** Null unless the same call of an external is still there. */
    private StackResolver.@Nullable Continuation atExternal(SavedThread thread, OutputImage line) {
        int after = positions.address(thread.at());
        int call = after - Opcode.CALL_EXTERNAL.length();
        if (!programIndex.depths().isReachable(call)
                || programIndex.depths().isInSleepCondition(call)
                || bytecode.opcodeAt(call) != Opcode.CALL_EXTERNAL) {
            return null;
        }
        StackResolver stack = stack(thread.stack());
        StackImage image = positions.fits(
                        thread.at(),
                        stack.innermostOperands(),
                        programIndex.depths().valuesAt(call))
                ? stack.at(call)
                : null;
        return image == null ? null : new StackResolver.Continuation(line.linked(image), after);
    }

    private boolean restart(SavedThread thread) {
        StackResolver.Continuation continuation = stack(thread.stack()).nearest(thread.at());
        if (continuation != null) {
            restart(continuation.stack(), continuation.address());
        }
        return continuation != null;
    }

    /** The saved choices are dropped: the flow gathers them again as it runs. */
    private void restart(StackImage stack, int address) {
        String section = program.locate(address).knot();
        notes.moved(
                describeLoss(), "it restarts " + (section.isEmpty() ? "at the top" : "in `" + section + "`"), address);
        flow.moveTo(stack, address);
        flow.phase = SavedPhase.RUNNING;
    }

    /** Says what is gone, for a note. */
    String describeLoss() {
        if (saved.phase == SavedPhase.STARTING) {
            return "`" + saved.entering + "`, which it was about to enter, is gone";
        } else if (saved.at == null) {
            return "the choices that it waited at are gone";
        }
        return cause(saved.at);
    }

    private String cause(SavedPosition lost) {
        return positions.describe(lost)
                + (positions.address(lost) == NONE ? " is gone" : " is reached in another way now");
    }

    /** Starts it afresh at an address, keeping only the temps of its lowest frame. */
    void restartAt(int address) {
        List<SavedFrame> frames =
                saved.stack.isEmpty() ? saved.choices.get(0).thread().stack() : saved.stack;
        restart(stack(frames).lowestAt(address), address);
    }

    private void setTimer() {
        boolean timed = bytecode.sleeps().get(bytecode.code()[flow.address + 1]).timed();
        if (timed == (saved.deadlineMillis != SavedFlow.ABSENT)) {
            flow.deadlineMillis = saved.deadlineMillis;
        } else if (timed) {
            notes.moved("its sleep has a time limit that it had not", "it begins that sleep again", flow.address);
            flow.address = startOfDuration();
            flow.phase = SavedPhase.RUNNING;
        } else {
            notes.dropped("its sleep has no time limit any more", "its timer is dropped");
        }
    }

    /** Where the code that computes the sleep's duration starts: the last address at which it is not on the stack. */
    private int startOfDuration() {
        StackDepths depths = programIndex.depths();
        int address = flow.address;
        while (!depths.isReachable(address)
                || depths.valuesAt(address) >= depths.valuesAt(flow.address)
                || depths.stringsAt(address) > depths.stringsAt(flow.address)) {
            address--;
        }
        return address;
    }

    private void restoreThreads() {
        for (SavedThread thread : saved.threads) {
            StackResolver.Continuation continuation = continuation(thread, false);
            if (continuation == null) {
                String cause = cause(thread.at());
                continuation = stack(thread.stack()).nearest(thread.at());
                if (continuation == null) {
                    notes.dropped(cause, "what was to follow that thread is dropped");
                    continue;
                }
                notes.moved(cause, "the flow will go on at the start of what was around it", continuation.address());
            }
            flow.threads = new SuspendedThread(continuation.stack(), continuation.address(), flow.threads);
        }
    }

    private boolean resumeAtChoices() {
        restoreChoices();
        if (flow.phase == SavedPhase.PICKED && flow.picked == null) {
            notes.dropped("the choice that was picked is gone", "the pick is dropped");
            flow.phase = SavedPhase.CHOOSING;
        }
        boolean hadMenu = false;
        for (SavedChoice choice : saved.choices) {
            hadMenu |= choice.shown();
        }
        if (flow.lastChoice != null && (flow.picked != null || !hadMenu || !flow.shown.isEmpty())) {
            return true;
        }
        // The last to be gathered is the likeliest to belong to the main thread.
        return restart(saved.choices.get(saved.choices.size() - 1).thread());
    }

    private void restoreChoices() {
        List<Choice> shown = new ArrayList<>();
        for (int i = 0; i < saved.choices.size(); i++) {
            SavedChoice choice = saved.choices.get(i);
            GatheredChoice gathered = resolveChoice(choice);
            if (gathered == null) {
                String name = choice.text().isEmpty()
                        ? positions.describe(choice.thread().at())
                        : "`" + choice.text() + "`";
                notes.dropped(name + " is gone", "that choice is no longer offered");
                continue;
            }
            flow.lastChoice = gathered;
            if (choice.shown() && !gathered.site().fallback()) {
                shown.add(gathered);
            }
            if (i == saved.picked) {
                flow.picked = gathered;
            }
        }
        flow.shown = List.copyOf(shown);
    }

    /** Constant text takes the story's current wording. Computed text keeps its saved value. */
    private @Nullable GatheredChoice resolveChoice(SavedChoice choice) {
        int address = positions.address(choice.thread().at());
        if (address == NONE || bytecode.opcodeAt(address) != Opcode.CHOICE) {
            return null;
        }
        StackResolver stack = stack(choice.thread().stack());
        StackImage image = images.computeIfAbsent(program.scopeAt(address), unused -> stack.at(address));
        if (image == null) {
            return null;
        }
        int text = bytecode.choices().get(bytecode.code()[address + 1]).text();
        boolean computed = text == ChoiceSite.COMPUTED_TEXT;
        return new GatheredChoice(
                localizer,
                address,
                computed ? choice.text() : bytecode.strings().get(text),
                computed ? values.trace(choice.units()) : null,
                computed ? choice.tags() : List.of(),
                image,
                choice.conditionHeld(),
                choice.wasOpen(),
                choice.pure() == null ? ChoicePurity.UNTESTED : choice.pure() ? ChoicePurity.PURE : ChoicePurity.IMPURE,
                flow.lastChoice);
    }
}
