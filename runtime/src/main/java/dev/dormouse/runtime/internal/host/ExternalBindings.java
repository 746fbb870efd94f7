package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Binds externals and raises their signals. To the wake pass, a changed answer is a write to the external's cell. */
public final class ExternalBindings {
    private final CellLayout layout;
    private final List<StorySignal> signals = new ArrayList<>();
    private int[] polledCells = {};

    private final Executable program;
    private final World world;
    private final Externals externals;
    private final WriteRecorder recorder;
    private final ReentrancyGuard guard;

    public ExternalBindings(
            Executable program, World world, Externals externals, WriteRecorder recorder, ReentrancyGuard guard) {
        this.program = program;
        this.world = world;
        this.externals = externals;
        this.recorder = recorder;
        this.guard = guard;
        layout = program.layout();
    }

    /** The cells of the queries that have no signal, which every pass treats as written. */
    public int[] polledCells() {
        return polledCells;
    }

    /** A null binding unbinds the external. */
    public void bind(String name, Externals.@Nullable Binding binding, @Nullable Signal signal) {
        guard.checkMayWrite("bind an external");
        int external = program.names().external(name);
        if (external == Bytecode.NONE) {
            throw new IllegalArgumentException("the story has no line `EXTERNAL " + name + "(...)`");
        }
        if (signal != null) {
            if (!(signal instanceof StorySignal own) || !equals(own.owner)) {
                throw new IllegalArgumentException("the signal must come from this story's newSignal()");
            }
            own.externals.add(name);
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

    public Signal newSignal() {
        StorySignal signal = new StorySignal(this);
        signals.add(signal);
        return signal;
    }

    private void touch(int external) {
        recorder.begin();
        world.touch(layout.signal(external));
        recorder.end();
    }

    public boolean isAsync(int external) {
        Externals.Binding binding = externals.binding(external);
        return binding != null && binding.mode() == Externals.Mode.ASYNC;
    }

    public List<Program.ExternalDeclaration> unbound(List<Program.ExternalDeclaration> declared) {
        List<Program.ExternalDeclaration> unbound = new ArrayList<>();
        for (int external = 0; external < declared.size(); external++) {
            if (externals.binding(external) == null) {
                unbound.add(declared.get(external));
            }
        }
        return List.copyOf(unbound);
    }

    /** Takes over another story's bindings and signals, for the externals that this one declares too. */
    public void takeOver(ExternalBindings old) {
        for (int external = 0; external < old.layout.externals(); external++) {
            String name = old.program.bytecode().externals().get(external).name();
            if (program.names().external(name) != Bytecode.NONE) {
                bind(name, old.externals.binding(external), null);
            }
        }
        for (StorySignal signal : old.signals) {
            signal.owner = this;
            signals.add(signal);
        }
        old.signals.clear();
    }

    /** Calls the external that a flow has stopped at. Pushes its answer, or returns a promise if it is asynchronous. */
    public @Nullable CompletionStage<?> call(int external, ValueStack stack) {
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

    private static final class StorySignal implements Signal {
        /** By name, since a reload gives the signal to a story whose externals may have other numbers. */
        final Set<String> externals = new LinkedHashSet<>();

        ExternalBindings owner;

        StorySignal(ExternalBindings owner) {
            this.owner = owner;
        }

        @Override
        public void raise() {
            owner.guard.checkMayWrite("raise a signal");
            for (String name : externals) {
                int external = owner.program.names().external(name);
                if (external != Bytecode.NONE) {
                    owner.touch(external);
                }
            }
        }
    }
}
