package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.LocalCells;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the memory that a story's state holds. The sizes are fixed numbers, close to those of a 64-bit Java, so the
 * same state gives the same total on every platform.
 */
public final class MemoryCensus {
    /** A flow with no stack, and its entry in the tables of flows. */
    public static final int FLOW = 112;

    static final int SLOT = 12;
    static final int STACK = 40;
    static final int CHOICE = 64;
    private static final int TRACE_STEP = 16;
    static final int THREAD = 24;
    static final int LOCAL_CELL = 24;
    static final int CARRIED_TEMP = 40;

    static final int TABLE_ENTRY = 96;
    static final int INTERRUPT = 200;
    private static final int STRING = 40;

    /** A smaller value counts once for each holder, as remembering that it has been seen would cost about as much. */
    private static final int SHARED_FROM = 256;

    private final IdentityHashMap<Object, Object> seen = new IdentityHashMap<>();
    private long total;

    /** Trees of temps are shared within a flow. Forgetting them after each flow keeps the census small. */
    private @Nullable IdentityHashMap<Object, Object> seenInFlow;

    static long sizeOf(String text) {
        return STRING + 2L * text.length();
    }

    public long total() {
        return total;
    }

    public void add(long bytes) {
        total += bytes;
    }

    /** Whether an object that several holders may share is met for the first time. */
    public boolean isNew(Object object) {
        return seen.put(object, object) == null;
    }

    /** Counts what a slot or a cell refers to. Each kind of value that has an object needs a case here. */
    public void value(long value, @Nullable Object object) {
        if (object == null || !Values.hasObject(value)) {
            return;
        }
        if (object instanceof String text) {
            shared(text, sizeOf(text));
        } else if (object instanceof InkList list) {
            shared(list, list.bytes());
        } else if (object instanceof Table table) {
            table(table);
        } else if (object instanceof CarriedTemps temps) {
            carried(temps);
        } else if (object instanceof OutputLine choiceText) {
            total += sizeOf(choiceText.text());
        }
    }

    private void shared(Object object, long bytes) {
        if (bytes < SHARED_FROM || isNew(object)) {
            total += bytes;
        }
    }

    private void carried(@Nullable CarriedTemps temps) {
        if (temps != null && (seenInFlow == null || seenInFlow.put(temps, temps) == null)) {
            total += CARRIED_TEMP;
            value(temps.value(), temps.object());
            carried(temps.even());
            carried(temps.odd());
        }
    }

    /** Counts all that a fiber's fields refer to. */
    public void fiber(Fiber fiber) {
        LocalCells locals = fiber.locals;
        total += (long) LOCAL_CELL * locals.size();
        for (int i = 0; i < locals.size(); i++) {
            value(locals.value(i), locals.object(i));
        }
        stacks(fiber.stack, fiber.threads, fiber.lastChoice);
        extras(fiber.extras);
    }

    private void extras(FlowExtras extras) {
        for (Interrupt interrupt : extras.interrupts) {
            total += INTERRUPT;
            image(interrupt.temps);
            baselines(interrupt.baselines);
        }
        for (SuspendedWait wait : extras.suspended) {
            total += FLOW;
            fiber(wait.state());
        }
        baselines(extras.baselines);
        texts(extras.speakTo);
    }

    private void baselines(Baselines baselines) {
        slots(baselines.values(), baselines.objects(), baselines.size());
    }

    public void texts(List<String> texts) {
        for (String text : texts) {
            total += sizeOf(text);
        }
    }

    private void table(Table table) {
        for (Table.Entry entry : table.entries()) {
            total += TABLE_ENTRY + 2L * entry.key().text().length();
            value(entry.value(), entry.object());
        }
    }

    @SuppressWarnings("ReferenceEquality") // Neighbours often share one image.
    void stacks(@Nullable StackImage stack, @Nullable SuspendedThread threads, @Nullable GatheredChoice lastChoice) {
        seenInFlow = threads == null && lastChoice == null ? null : new IdentityHashMap<>(2);
        image(stack);
        StackImage last = stack;
        for (SuspendedThread thread = threads; thread != null; thread = thread.below()) {
            total += THREAD;
            image(thread.stack() == last ? null : thread.stack());
            last = thread.stack();
        }
        for (GatheredChoice choice = lastChoice; choice != null; choice = choice.previous()) {
            total += CHOICE + (choice.site().text() == ChoiceSite.COMPUTED_TEXT ? sizeOf(choice.sourceText()) : 0);
            UnitTrace trace = choice.trace();
            for (int step = 0; trace != null && step < trace.size(); step++) {
                total += TRACE_STEP + (trace.kind(step) == UnitTrace.VALUE ? sizeOf(trace.text(step)) : 0);
            }
            for (String tag : choice.tags()) {
                total += sizeOf(tag);
            }
            image(choice.stack() == last ? null : choice.stack());
            last = choice.stack();
        }
        seenInFlow = null;
    }

    public void image(@Nullable StackImage image) {
        if (image != null) {
            total += STACK;
            slots(image.slots(), image.objects(), image.slots().length);
        }
    }

    void slots(long[] slots, @Nullable Object @Nullable [] objects, int length) {
        total += (long) SLOT * length;
        for (int slot = 0; objects != null && slot < length; slot++) {
            value(slots[slot], objects[slot]);
        }
    }

    /** Counts the unfinished line of a flow that waits for the game. */
    public void output(Output unfinished) {
        total += unfinished.bytes();
    }
}
