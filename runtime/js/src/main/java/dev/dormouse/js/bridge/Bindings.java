package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.ExternalFunction;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The methods of {@link Story} that bind callbacks. */
public final class Bindings {
    private Bindings() {}

    @JSExport
    public static JSObject newObserver(JSObject changed) {
        Observer observer = (name, before, after) -> HostException.call(changed, Data.of(List.of(name, before, after)));
        return Data.of(observer);
    }

    @JSExport
    public static void observe(Story story, String name, Observer observer) {
        story.observe(name, observer);
    }

    @JSExport
    public static void removeObserver(Story story, Observer observer) {
        story.removeObserver(observer);
    }

    @JSExport
    public static void removeObserverOf(Story story, String name, Observer observer) {
        story.removeObserver(name, observer);
    }

    @JSExport
    public static void setListener(Story story, JSObject listener) {
        story.setListener(new Listener(listener));
    }

    @JSExport
    public static void bind(Story story, String name, JSObject external) {
        story.bind(name, external(external));
    }

    @JSExport
    public static void bindAsync(Story story, String name, JSObject start) {
        story.bindAsync(name, values -> {
            CompletableFuture<Value> answer = new CompletableFuture<>();
            HostException.call(start, Data.of(List.of(answer, values)));
            return answer;
        });
    }

    @JSExport
    public static void resolve(CompletableFuture<Value> answer, JSObject value) {
        answer.complete(Values.fromJs(value));
    }

    @JSExport
    public static void reject(CompletableFuture<Value> answer, JSObject thrown) {
        answer.completeExceptionally(new HostException(thrown));
    }

    @JSExport
    public static void bindQuery(Story story, String name, JSObject external) {
        story.bindQuery(name, external(external));
    }

    @JSExport
    public static void bindSignalledQuery(Story story, String name, JSObject external, Signal signal) {
        story.bindQuery(name, external(external), signal);
    }

    @JSExport
    public static void unbind(Story story, String name) {
        story.unbind(name);
    }

    @JSExport
    public static JSObject unboundExternals(Story story) {
        return Data.of(story.unboundExternals());
    }

    @JSExport
    public static JSObject newSignal(Story story) {
        return Data.of(story.newSignal());
    }

    @JSExport
    public static void raise(Signal signal) {
        signal.raise();
    }

    private static ExternalFunction<Value> external(JSObject function) {
        return values -> Values.fromJs(HostException.call(function, Data.of(values)));
    }

    /** Passes each event to the function of the same name. The object has them all. */
    private static final class Listener implements StoryListener {
        private final JSObject functions;

        Listener(JSObject functions) {
            this.functions = functions;
        }

        @Override
        public void onLine(Line line) {
            HostException.call(Data.get(functions, "onLine"), Data.of(List.of(line)));
        }

        @Override
        public void onChoices(Flow flow) {
            HostException.call(Data.get(functions, "onChoices"), Data.of(List.of(flow)));
        }

        @Override
        public void onChoicesChanged(Flow flow) {
            HostException.call(Data.get(functions, "onChoicesChanged"), Data.of(List.of(flow)));
        }

        @Override
        public void onPickRefused(Flow flow, Choice choice) {
            HostException.call(Data.get(functions, "onPickRefused"), Data.of(List.of(flow, choice)));
        }

        @Override
        public void onEnd(Flow flow) {
            HostException.call(Data.get(functions, "onEnd"), Data.of(List.of(flow)));
        }

        @Override
        public void onFault(Fault fault) {
            HostException.call(Data.get(functions, "onFault"), Data.of(List.of(fault)));
        }

        @Override
        public void onWarning(Fault warning) {
            HostException.call(Data.get(functions, "onWarning"), Data.of(List.of(warning)));
        }
    }
}
