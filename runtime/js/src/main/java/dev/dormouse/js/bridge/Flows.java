package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The methods of {@link Flow}. */
public final class Flows {
    private Flows() {}

    @JSExport
    public static String nameOf(Flow flow) {
        return flow.name();
    }

    @JSExport
    public static String status(Flow flow) {
        return flow.status().name();
    }

    @JSExport
    public static boolean isFinished(Flow flow) {
        return flow.status().isFinished();
    }

    @JSExport
    public static String player(Flow flow) {
        return flow.player();
    }

    @JSExport
    public static JSObject location(Flow flow) {
        return Data.of(flow.location());
    }

    @JSExport
    public static boolean canContinue(Flow flow) {
        return flow.canContinue();
    }

    @JSExport
    public static JSObject choiceDeadline(Flow flow) {
        return Data.of(flow.choiceDeadline());
    }

    @JSExport
    public static JSObject nextLine(Flow flow) {
        return Data.handle(flow.nextLine());
    }

    @JSExport
    public static void nextLines(Flow flow, JSObject reader) {
        flow.nextLines(line -> HostException.call(reader, Data.handles(List.of(line))));
    }

    @JSExport
    public static JSObject choices(Flow flow) {
        return Data.handles(flow.choices());
    }

    @JSExport
    public static void chooseIndex(Flow flow, int index) {
        flow.choose(index);
    }

    @JSExport
    public static boolean choose(Flow flow, Choice choice) {
        return flow.choose(choice);
    }

    @JSExport
    public static void jumpTo(Flow flow, String path, JSObject values) {
        flow.jumpTo(path, Values.arrayFromJs(values));
    }

    @JSExport
    public static void divertTo(Flow flow, String path, JSObject values) {
        flow.divertTo(path, Values.arrayFromJs(values));
    }

    @JSExport
    public static JSObject callFunction(Flow flow, String name, JSObject values) {
        return Data.of(flow.call(name, Values.arrayFromJs(values)));
    }

    @JSExport
    public static JSObject get(Flow flow, String name) {
        return Data.of(flow.get(name));
    }

    @JSExport
    public static void set(Flow flow, String name, JSObject value) {
        flow.set(name, Values.fromJs(value));
    }

    @JSExport
    public static int visitCount(Flow flow, String path) {
        return flow.visitCount(path);
    }

    @JSExport
    public static void setVisitCount(Flow flow, String path, int count) {
        flow.setVisitCount(path, count);
    }

    @JSExport
    public static void setPolicy(Flow flow, int kind, String condition, JSObject values, String knot) {
        flow.setPolicy(new Policy(Policy.Kind.values()[kind], condition, List.of(Values.arrayFromJs(values)), knot));
    }

    @JSExport
    public static void cancelPolicy(Flow flow) {
        flow.cancelPolicy();
    }

    @JSExport
    public static JSObject policy(Flow flow) {
        return Data.of(flow.policy());
    }

    @JSExport
    public static JSObject waits(Flow flow) {
        return Data.of(flow.waits());
    }

    @JSExport
    public static JSObject interrupts(Flow flow) {
        return Data.of(flow.interrupts());
    }

    @JSExport
    public static void stop(Flow flow) {
        flow.stop();
    }
}
