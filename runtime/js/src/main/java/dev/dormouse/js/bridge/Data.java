package dev.dormouse.js.bridge;

import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.impl.JSWrapper;

/** Turns what the Java API returns into plain JavaScript data. A flow, a line or a choice stays an opaque handle. */
final class Data {
    private Data() {}

    static JSObject of(@Nullable Object data) {
        if (data == null) {
            return nothing();
        } else if (data instanceof String text) {
            return JSString.valueOf(text);
        } else if (data instanceof List<?> list) {
            JSObject array = newArray();
            for (int i = 0; i < list.size(); i++) {
                push(array, of(list.get(i)));
            }
            return array;
        } else if (data instanceof Value value) {
            return Values.toJs(value);
        } else if (data instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        } else if (data instanceof Boolean truth) {
            return JSBoolean.valueOf(truth);
        } else if (data instanceof Enum<?> constant) {
            return of(constant.name());
        } else if (data instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (data instanceof Duration time) {
            return JSNumber.valueOf(time.getSeconds() * 1000.0 + time.getNano() / 1e6);
        } else if (data instanceof Map<?, ?> entries) {
            JSObject map = newMap();
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                setEntry(map, of(entry.getKey()), of(entry.getValue()));
            }
            return map;
        } else if (data instanceof HostException host) {
            return host.thrown;
        }
        return ofRecord(data);
    }

    private static JSObject ofRecord(Object data) {
        if (data instanceof Location at) {
            return object("knot", at.knot(), "file", at.file(), "line", at.line(), "column", at.column());
        } else if (data instanceof Value.ListItem item) {
            return object("list", item.list(), "name", item.name(), "value", item.value());
        } else if (data instanceof Fault fault) {
            Throwable cause = fault.cause() instanceof HostException ? fault.cause() : null;
            return object(
                    "kind",
                    "fault",
                    "code",
                    fault.code(),
                    "message",
                    fault.toString(),
                    "flow",
                    fault.flow(),
                    "trace",
                    fault.trace(),
                    "cause",
                    cause);
        } else if (data instanceof CallResult result) {
            return object("value", result.value(), "text", result.text());
        } else if (data instanceof LoadReport report) {
            return object("storyChanged", report.storyChanged(), "notes", report.notes());
        } else if (data instanceof LoadReport.Note note) {
            return object("kind", note.kind(), "message", note.message(), "location", note.location());
        } else if (data instanceof Policy policy) {
            return object(
                    "kind",
                    policy.kind(),
                    "function",
                    policy.function(),
                    "arguments",
                    policy.arguments(),
                    "knot",
                    policy.knot());
        } else if (data instanceof Wait wait) {
            return object(
                    "kind",
                    wait.kind(),
                    "source",
                    wait.source(),
                    "location",
                    wait.location(),
                    "readings",
                    wait.readings(),
                    "deadline",
                    wait.deadline());
        } else if (data instanceof ArmedInterrupt armed) {
            return object(
                    "knot",
                    armed.knot(),
                    "once",
                    armed.once(),
                    "ready",
                    armed.ready(),
                    "source",
                    armed.source(),
                    "location",
                    armed.location(),
                    "readings",
                    armed.readings());
        } else if (data instanceof Stats stats) {
            return object(
                    "flows",
                    stats.flows(),
                    "asleep",
                    stats.asleep(),
                    "ticks",
                    stats.ticks(),
                    "coarsePasses",
                    stats.coarsePasses(),
                    "conditionChecks",
                    stats.conditionChecks(),
                    "wakes",
                    stats.wakes());
        } else if (data instanceof Program.Knot knot) {
            return object(
                    "path",
                    knot.path(),
                    "function",
                    knot.function(),
                    "parameters",
                    knot.parameters(),
                    "tags",
                    knot.tags(),
                    "location",
                    knot.location());
        } else if (data instanceof Program.Variable variable) {
            return object(
                    "name",
                    variable.name(),
                    "declaredValue",
                    variable.declaredValue(),
                    "local",
                    variable.local(),
                    "location",
                    variable.location());
        } else if (data instanceof Program.ExternalDeclaration external) {
            return object(
                    "name",
                    external.name(),
                    "parameters",
                    external.parameters(),
                    "hasFallback",
                    external.hasFallback());
        }
        return handle(data);
    }

    static JSObject handle(@Nullable Object object) {
        return JSWrapper.javaToJs(object);
    }

    /** Quicker than {@link #of}, which must ask each element what it is. */
    static JSObject handles(List<?> objects) {
        JSObject array = newArray();
        for (int i = 0; i < objects.size(); i++) {
            push(array, handle(objects.get(i)));
        }
        return array;
    }

    static JSObject texts(List<String> texts) {
        JSObject array = newArray();
        for (int i = 0; i < texts.size(); i++) {
            push(array, JSString.valueOf(texts.get(i)));
        }
        return array;
    }

    static JSObject object(@Nullable Object... keysAndValues) {
        JSObject object = newObject();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            set(object, of(keysAndValues[i]), of(keysAndValues[i + 1]));
        }
        return object;
    }

    @JSBody(script = "return null;")
    static native JSObject nothing();

    @JSBody(
            params = {"object", "key"},
            script = "return key in object;")
    static native boolean has(JSObject object, String key);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    static native JSObject get(JSObject object, String key);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    static native String text(JSObject object, String key);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    static native double number(JSObject object, String key);

    @JSBody(params = "array", script = "return array.length;")
    static native int length(JSObject array);

    @JSBody(
            params = {"array", "index"},
            script = "return array[index];")
    static native JSObject at(JSObject array, int index);

    @JSBody(script = "return {};")
    private static native JSObject newObject();

    @JSBody(
            params = {"object", "key", "value"},
            script = "object[key] = value;")
    private static native void set(JSObject object, JSObject key, JSObject value);

    @JSBody(script = "return [];")
    private static native JSObject newArray();

    @JSBody(
            params = {"array", "element"},
            script = "array.push(element);")
    private static native void push(JSObject array, JSObject element);

    @JSBody(script = "return new Map();")
    private static native JSObject newMap();

    @JSBody(
            params = {"map", "key", "value"},
            script = "map.set(key, value);")
    private static native void setEntry(JSObject map, JSObject key, JSObject value);
}
