package dev.dormouse.js.bridge;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Carries whatever a JavaScript callback threw through the runtime. */
final class HostException extends RuntimeException {
    final JSObject thrown;

    HostException(JSObject thrown) {
        this.thrown = thrown;
    }

    /** Calls a JavaScript function with an array of arguments. */
    static JSObject call(JSObject function, JSObject arguments) {
        JSObject outcome = attempt(function, arguments);
        if (Data.has(outcome, "thrown")) {
            throw new HostException(Data.get(outcome, "thrown"));
        }
        return Data.get(outcome, "result");
    }

    @JSBody(
            params = {"f", "args"},
            script = "try { return { result: f.apply(undefined, args) }; } catch (e) { return { thrown: e }; }")
    private static native JSObject attempt(JSObject function, JSObject arguments);

    /** A fault's message includes this. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return describe(thrown);
    }

    @JSBody(params = "thrown", script = "try { return String(thrown); } catch (e) { return typeof thrown; }")
    private static native String describe(JSObject thrown);
}
