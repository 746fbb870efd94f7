package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.ValueStack;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the host has bound to each external of one story. */
public final class Externals {
    /** How an external behaves. */
    public enum Mode {
        ACTION,
        ASYNC,
        /** A query whose answer may change at any time. */
        POLLED,
        /** A query with a signal. */
        SIGNALLED
    }

    /** One binding. */
    public record Binding(Mode mode, ExternalFunction<?> function) {
        public Binding {
            Objects.requireNonNull(function);
        }

        public boolean isQuery() {
            return mode == Mode.POLLED || mode == Mode.SIGNALLED;
        }
    }

    /** Receives an {@link Error} that an external throws, which also fails the call as an exception would. */
    public @Nullable Consumer<? super Error> errorSink;

    private final Executable program;
    private final HostValues values;
    private final @Nullable Binding[] bindings;
    private boolean queryRunning;
    private int depth;

    public Externals(Executable program) {
        this.program = program;
        values = new HostValues(program);
        bindings = new Binding[program.layout().externals()];
    }

    public @Nullable Binding binding(int external) {
        return bindings[external];
    }

    public void bind(int external, @Nullable Binding binding) {
        bindings[external] = binding;
    }

    /** How many externals are running, one inside the other. */
    public int depth() {
        return depth;
    }

    /** Whether a query is running now, and so the host may only read. */
    public boolean isQueryRunning() {
        return queryRunning;
    }

    /** Whether a condition can be evaluated with no side effect, given how its externals are bound. */
    public boolean canCheck(Dependencies condition) {
        for (int external : condition.externals()) {
            Binding binding = bindings[external];
            if (binding != null && !binding.isQuery()) {
                return false;
            }
        }
        return condition.pure();
    }

    public String describe(int external) {
        return "the external `" + program.bytecode().externals().get(external).name() + "`";
    }

    /** Pops the arguments and runs the host's function. */
    public @Nullable Object call(int external, Binding binding, ValueStack stack) {
        return call(external, binding, popArguments(external, stack));
    }

    List<Value> popArguments(int external, ValueStack stack) {
        Value[] arguments =
                new Value[program.bytecode().externals().get(external).parameters()];
        for (int i = arguments.length - 1; i >= 0; i--) {
            arguments[i] = values.pop(stack);
        }
        return List.of(arguments);
    }

    @Nullable
    Object call(int external, Binding binding, List<Value> arguments) {
        boolean wasQuery = queryRunning;
        queryRunning |= binding.isQuery();
        depth++;
        try {
            return binding.function().call(arguments);
        } catch (Throwable e) {
            if (errorSink != null && e instanceof Error error) {
                errorSink.accept(error);
            }
            throw StoryError.hostFailed(describe(external), e);
        } finally {
            queryRunning = wasQuery;
            depth--;
        }
    }

    /** Pushes what the host's function gave. Null is taken to mean nothing. */
    public void pushAnswer(int external, @Nullable Object answer, ValueStack stack) {
        try {
            values.push(answer == null ? Value.none() : (Value) answer, stack);
        } catch (IllegalArgumentException | ClassCastException e) {
            throw StoryError.hostFailed(describe(external), e);
        }
    }
}
