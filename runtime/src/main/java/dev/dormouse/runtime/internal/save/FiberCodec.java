package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedFrame;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.vm.ChoicePurity;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.SuspendedThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Encodes the fields of a {@link Fiber} for a save, and resolves them again. A new field needs a line in both. */
public final class FiberCodec {
    private FiberCodec() {}

    /**
     * Fills in a saved flow whose phase is already set.
     *
     * @param menu the choices that the flow shows now
     * @param picked null unless the flow's phase is {@link SavedPhase#PICKED}
     */
    @SuppressWarnings("ReferenceEquality")
    public static void encode(
            Fiber fiber, List<Choice> menu, @Nullable GatheredChoice picked, SavedFlow saved, SnapshotEncoder encoder) {
        saved.player = fiber.player;
        saved.origin = fiber.origin == NONE ? "" : encoder.pathOfPlace(fiber.origin);
        if (fiber.stack != null) {
            saved.stack = encoder.stack(fiber.stack);
            if (saved.phase != SavedPhase.STARTING) {
                saved.at = encoder.position(
                        fiber.address,
                        saved.unfinishedLine != null
                                ? Anchor.Kind.CALL
                                : saved.phase == SavedPhase.RUNNING ? Anchor.Kind.LINE : Anchor.Kind.SLEEP);
            }
        }
        if (fiber.threads != null) {
            saved.threads = encodeThreads(fiber.threads, encoder);
        }
        if (fiber.lastChoice != null) {
            encodeChoices(fiber.lastChoice, new HashSet<>(menu), picked, saved, encoder);
        }
        if (fiber.locals.size() > 0) {
            encoder.locals(fiber.locals, saved);
        }
        if (fiber.extras != FlowExtras.NONE) {
            saved.extras = ExtrasCodec.encode(fiber.extras, saved.phase, encoder);
        }
    }

    /** Resolves all but the position, threads and choices, which {@link FlowResolver} may have to move together. */
    static void resolve(
            SavedFlow saved, RestoredFlow fiber, Executable program, PositionResolver positions, CellResolver cells) {
        fiber.player = saved.player;
        if (!saved.origin.isEmpty() && !fiber.isMain()) {
            fiber.origin = resolveOrigin(saved.origin, program, positions);
        }
        cells.resolve(saved.variables, saved.visits, true, fiber);
    }

    private static int resolveOrigin(String path, Executable program, PositionResolver positions) {
        int origin = positions.place(path);
        if (origin == NONE || program.place(origin).kind() == Place.Kind.FUNCTION) {
            positions.notes.dropped("`" + path + "`, where it was started, is gone", "no STOP can end it");
            return NONE;
        }
        return origin;
    }

    private static List<SavedThread> encodeThreads(SuspendedThread last, SnapshotEncoder encoder) {
        List<SavedThread> threads = new ArrayList<>();
        for (SuspendedThread thread = last; thread != null; thread = thread.below()) {
            threads.add(new SavedThread(
                    encoder.position(thread.address(), Anchor.Kind.THREAD), encoder.stack(thread.stack())));
        }
        Collections.reverse(threads);
        return threads;
    }

    @SuppressWarnings("ReferenceEquality") // Choices in a row share the same stack image.
    private static void encodeChoices(
            GatheredChoice last,
            Set<Choice> menu,
            @Nullable GatheredChoice picked,
            SavedFlow saved,
            SnapshotEncoder encoder) {
        List<GatheredChoice> gathered = new ArrayList<>();
        for (GatheredChoice choice = last; choice != null; choice = choice.previous()) {
            gathered.add(choice);
        }
        Collections.reverse(gathered);
        List<SavedChoice> choices = new ArrayList<>();
        StackImage image = null;
        List<SavedFrame> stack = List.of();
        for (GatheredChoice choice : gathered) {
            stack = choice.stack() == image ? stack : encoder.stack(choice.stack());
            image = choice.stack();
            // A flow that has picked has no menu. If an edit removes its pick, it shows the choices that were open.
            boolean shown = saved.phase == SavedPhase.CHOOSING
                    ? menu.contains(choice)
                    : choice.wasOpen() && !choice.site().fallback();
            SavedThread thread = new SavedThread(encoder.position(choice.address(), Anchor.Kind.CHOICE), stack);
            choices.add(new SavedChoice(
                    thread,
                    choice.sourceText(),
                    encoder.units(choice.trace()),
                    choice.tags(),
                    choice.conditionHeld(),
                    choice.wasOpen(),
                    shown,
                    choice.purity() == ChoicePurity.UNTESTED ? null : choice.purity() == ChoicePurity.PURE));
        }
        saved.choices = choices;
        saved.picked = picked == null ? SavedFlow.ABSENT : gathered.indexOf(picked);
    }
}
