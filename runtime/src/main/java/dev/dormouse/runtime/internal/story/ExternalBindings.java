package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Externals;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Binds externals and raises their signals. To the wake pass, a changed answer is a write to the external's cell. */
final class ExternalBindings {
    private final Engine engine;
    private final Externals externals;
    private final CellLayout layout;
    private int[] polledCells = {};

    ExternalBindings(Engine engine, Externals externals, CellLayout layout) {
        this.engine = engine;
        this.externals = externals;
        this.layout = layout;
    }

    /** The cells of the queries that have no signal, which every pass treats as written. */
    int[] polledCells() {
        return polledCells;
    }

    /** With no binding, unbinds. */
    void bind(String name, Externals.@Nullable Binding binding, @Nullable Signal signal) {
        engine.guard.checkMayChange("bind an external");
        int external = engine.program.names().external(name);
        if (external == Bytecode.NONE) {
            throw new IllegalArgumentException("the story has no line `EXTERNAL " + name + "(...)`");
        }
        if (signal != null) {
            if (!(signal instanceof StorySignal own) || !equals(own.owner())) {
                throw new IllegalArgumentException("the signal must come from this story's newSignal()");
            }
            own.externals.set(external);
        }
        externals.bind(external, binding);
        IntArrayList polled = new IntArrayList(polledCells);
        polled.rem(layout.signal(external));
        if (binding != null && binding.mode() == Externals.Mode.POLLED) {
            polled.add(layout.signal(external));
        }
        polledCells = polled.toIntArray();
        touch(external);
    }

    Signal newSignal() {
        return new StorySignal();
    }

    private void touch(int external) {
        engine.recorder.begin();
        engine.world.touch(layout.signal(external));
        engine.recorder.end();
    }

    /** Runs the external that a flow has stopped at. Gives the promise of its answer, or pushes the answer itself. */
    @Nullable
    CompletionStage<?> call(int external, ValueStack stack) {
        Externals.Binding binding = externals.binding(external);
        if (binding == null) {
            throw new StoryError(FaultCode.UNBOUND_EXTERNAL, externals.describe(external) + " was unbound in mid-call");
        }
        Object answer = externals.call(external, binding, stack);
        if (binding.mode() != Externals.Mode.ASYNC) {
            externals.pushAnswer(external, answer, stack);
            return null;
        }
        if (answer instanceof CompletionStage<?> later) {
            return later;
        }
        throw StoryError.hostFailed(externals.describe(external), new NullPointerException("it gave no promise"));
    }

    private final class StorySignal implements Signal {
        final BitSet externals = new BitSet();

        ExternalBindings owner() {
            return ExternalBindings.this;
        }

        @Override
        public void raise() {
            engine.guard.checkMayChange("raise a signal");
            for (int external = externals.nextSetBit(0); external >= 0; external = externals.nextSetBit(external + 1)) {
                touch(external);
            }
        }
    }
}
