package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.typedarrays.Int8Array;

/** The methods of {@link Story}, apart from those that bind callbacks. */
public final class Stories {
    private Stories() {}

    @JSExport
    public static JSObject mainFlow(Story story) {
        return Data.of(story.main());
    }

    @JSExport
    public static JSObject lastLine(Story story) {
        return Data.of(story.lastLine());
    }

    @JSExport
    public static JSObject get(Story story, String name) {
        return Data.of(story.get(name));
    }

    @JSExport
    public static void set(Story story, String name, JSObject value) {
        story.set(name, Values.fromJs(value));
    }

    @JSExport
    public static void queue(Story story, String name, JSObject value) {
        story.queue(name, Values.fromJs(value));
    }

    @JSExport
    public static JSObject getKey(Story story, String table, JSObject key) {
        return Data.of(story.get(table, Values.fromJs(key)));
    }

    @JSExport
    public static void setKey(Story story, String table, JSObject key, JSObject value) {
        story.set(table, Values.fromJs(key), Values.fromJs(value));
    }

    @JSExport
    public static void queueKey(Story story, String table, JSObject key, JSObject value) {
        story.queue(table, Values.fromJs(key), Values.fromJs(value));
    }

    @JSExport
    public static JSObject entries(Story story, String table) {
        return Data.of(story.entries(table));
    }

    @JSExport
    public static JSObject flows(Story story) {
        return Data.of(story.flows());
    }

    @JSExport
    public static JSObject flow(Story story, String name) {
        return Data.of(story.flow(name));
    }

    @JSExport
    public static JSObject spawn(Story story, String path, JSObject values) {
        return Data.of(story.spawn(path, Values.arrayFromJs(values)));
    }

    @JSExport
    public static JSObject spawnNamed(Story story, String name, String path, JSObject values) {
        return Data.of(story.spawnNamed(name, path, Values.arrayFromJs(values)));
    }

    @JSExport
    public static JSObject addPlayer(Story story, String name) {
        return Data.of(story.addPlayer(name));
    }

    @JSExport
    public static void removePlayer(Story story, String name) {
        story.removePlayer(name);
    }

    @JSExport
    public static void setPlayerCount(Story story, int count) {
        story.setPlayerCount(count);
    }

    @JSExport
    public static void enableLiveChoices(Story story) {
        story.enableLiveChoices();
    }

    @JSExport
    public static int tick(Story story, double millis, @Nullable JSObject budget) {
        return story.tick(duration(millis), budget(budget));
    }

    @JSExport
    public static void advance(Story story, double millis) {
        story.advance(duration(millis));
    }

    @JSExport
    public static void runWakePass(Story story) {
        story.runWakePass();
    }

    @JSExport
    public static int runBatch(Story story, @Nullable JSObject budget) {
        return story.runBatch(budget(budget));
    }

    @JSExport
    public static int fastForward(Story story, double millis) {
        return story.fastForward(duration(millis));
    }

    @JSExport
    public static JSObject timeUntilDue(Story story) {
        return Data.of(story.timeUntilDue());
    }

    @JSExport
    public static JSObject now(Story story) {
        return Data.of(story.now());
    }

    @JSExport
    public static boolean isWaitingForTime(Story story) {
        return story.isWaitingForTime();
    }

    @JSExport
    public static JSObject stats(Story story) {
        return Data.of(story.stats());
    }

    @JSExport
    public static String save(Story story) {
        return story.save();
    }

    @JSExport
    public static void requestSave(Story story, JSObject receiver) {
        story.requestSave(save -> HostException.call(receiver, Data.of(List.of(save.text()))));
    }

    @JSExport
    public static JSObject load(Story story, String save) {
        return Data.of(story.load(save));
    }

    @JSExport
    public static JSObject reload(Story story, Program edited) {
        Story.Reloaded reloaded = story.reload(edited);
        return Data.object("story", reloaded.story(), "report", reloaded.report());
    }

    @JSExport
    public static void reset(Story story, int seed) {
        story.reset(seed);
    }

    @JSExport
    public static String addLanguage(Story story, Int8Array bytes) throws IOException {
        LoadedProgram program = (LoadedProgram) story.program();
        Language language = ProgramFile.readLanguage(
                new ByteArrayInputStream(bytes.copyToJavaArray()),
                program.bytecode(),
                program.executable().units());
        ((RunningStory) story).localizer().add(language);
        return language.tag();
    }

    @JSExport
    public static void setLanguage(Story story, String language) {
        story.setLanguage(language);
    }

    @JSExport
    public static String language(Story story) {
        return story.language();
    }

    @JSExport
    public static boolean isRightToLeft(Story story) {
        return ((RunningStory) story).localizer().current().rightToLeft();
    }

    private static Duration duration(double millis) {
        double seconds = Math.floor(millis / 1000);
        return Duration.ofSeconds((long) seconds, (long) ((millis - seconds * 1000) * 1e6 + 0.5));
    }

    private static Budget budget(@Nullable JSObject isSpent) {
        if (isSpent == null) {
            return Budget.UNLIMITED;
        }
        return (turns, steps) ->
                ((JSBoolean) HostException.call(isSpent, Data.of(List.of(turns, steps)))).booleanValue();
    }
}
