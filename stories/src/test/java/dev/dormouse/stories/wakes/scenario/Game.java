package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Externals.Binding;
import dev.dormouse.runtime.internal.vm.Externals.Mode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The game behind a generated story's externals: one of each kind. */
public final class Game {
    /** The queries that have been asked, in order. */
    public final List<String> asked = new ArrayList<>();

    private final Map<String, Binding> bindings = new LinkedHashMap<>();
    private final Deque<CompletableFuture<Value>> promises = new ArrayDeque<>();
    private Story story;
    private Signal signal;
    private int gauge;
    private int bell;
    private final int[] guards = new int[3];

    Game(IntConsumer meddle, Supplier<String> digest) {
        bindings.put("gauge", gauge(Mode.POLLED));
        bindings.put("bell", new Binding(Mode.SIGNALLED, arguments -> ask("bell", bell)));
        bindings.put("guards", new Binding(Mode.SIGNALLED, arguments -> guards(arguments.get(0))));
        bindings.put("digest", new Binding(Mode.POLLED, arguments -> Value.of(digest.get())));
        ExternalFunction<CompletableFuture<Value>> fetch = arguments -> fetch(arguments.get(0));
        bindings.put("fetch", new Binding(Mode.ASYNC, fetch));
        bindings.put("meddle", new Binding(Mode.ACTION, arguments -> {
            meddle.accept(arguments.get(0).asInt());
            return Value.none();
        }));
    }

    private Binding gauge(Mode mode) {
        return new Binding(mode, arguments -> ask("gauge", gauge));
    }

    /** A post at which the count is negative makes the game's code fail. */
    private Value guards(Value post) {
        int count = guards[Math.floorMod(post.toString().hashCode(), guards.length)];
        if (count == -1) {
            throw new Reactions.GameException();
        } else if (count == -2) {
            throw new Reactions.GameError();
        }
        return ask("guards", count);
    }

    void post(int post, int count) {
        guards[post] = count;
        signal.raise();
    }

    private Value ask(String query, int answer) {
        asked.add(query);
        return Value.of(answer);
    }

    /** {@code fetch(0)} is answered before it returns. */
    private CompletableFuture<Value> fetch(Value request) {
        if (request.asInt() == 0) {
            return CompletableFuture.completedFuture(Value.of(1));
        }
        promises.add(new CompletableFuture<>());
        return promises.getLast();
    }

    void connect(Story newStory) {
        story = newStory;
        signal = story.newSignal();
        story.program().externals().forEach(external -> bind(external.name()));
    }

    @SuppressWarnings("unchecked") // The mode says what the function gives.
    private void bind(String name) {
        Binding binding = bindings.get(name);
        if (binding == null) {
            story.unbind(name);
            return;
        }
        ExternalFunction<Value> function = (ExternalFunction<Value>) binding.function();
        switch (binding.mode()) {
            case ACTION -> story.bind(name, function);
            case POLLED -> story.bindQuery(name, function);
            case SIGNALLED -> story.bindQuery(name, function, signal);
            case ASYNC -> story.bindAsync(name, (ExternalFunction<CompletableFuture<Value>>) binding.function());
        }
    }

    /** For a machine of the caller's own. */
    public void copyBindingsTo(Externals externals) {
        List<Program.ExternalDeclaration> declared = story.program().externals();
        for (int i = 0; i < declared.size(); i++) {
            externals.bind(i, bindings.get(declared.get(i).name()));
        }
    }

    public boolean isPolled(String external) {
        return bindings.get(external) != null && bindings.get(external).mode() == Mode.POLLED;
    }

    /** With no mode, the story falls back on its own function. */
    void rebindGauge(Mode mode) {
        bindings.put("gauge", mode == null ? null : gauge(mode));
        bind("gauge");
    }

    void moveGauge(int value) {
        gauge = value;
        if (!isPolled("gauge")) {
            signal.raise();
        }
    }

    void ringBell(int value) {
        bell = value;
        signal.raise();
    }

    /** Completes the oldest pending future. A value of 0 fails it. */
    void answer(int value) {
        CompletableFuture<Value> promise = promises.poll();
        if (promise != null && value == 0) {
            promise.completeExceptionally(new IllegalStateException("no answer"));
        } else if (promise != null) {
            promise.complete(Value.of(value));
        }
    }
}
