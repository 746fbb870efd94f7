package dev.dormouse.js.bridge;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The methods of {@link Program}. */
public final class Programs {
    private Programs() {}

    @JSExport
    public static JSObject read(Int8Array bytes) throws IOException {
        return Data.of(new LoadedProgram(ProgramFile.readWhole(new ByteArrayInputStream(bytes.copyToJavaArray()))));
    }

    @JSExport
    public static JSObject start(Program program, int seed, JSObject limits) {
        return Data.of(program.start(seed, limits(limits)));
    }

    @JSExport
    public static JSObject globalTags(Program program) {
        return Data.of(program.globalTags());
    }

    @JSExport
    public static JSObject languages(Program program) {
        return Data.of(program.languages());
    }

    @JSExport
    public static JSObject knots(Program program) {
        return Data.of(program.knots());
    }

    @JSExport
    public static JSObject variables(Program program) {
        return Data.of(program.variables());
    }

    @JSExport
    public static JSObject tables(Program program) {
        return Data.of(program.tables());
    }

    @JSExport
    public static JSObject externals(Program program) {
        return Data.of(program.externals());
    }

    @JSExport
    public static JSObject lists(Program program) {
        return Data.of(program.lists());
    }

    @JSExport
    public static JSObject list(Program program, JSObject items) {
        return Data.of(program.list(Values.texts(items)));
    }

    private static Limits limits(JSObject given) {
        Limits usual = Limits.defaults();
        return usual.withStepsPerTurn((int) limit(given, "stepsPerTurn", usual.stepsPerTurn()))
                .withOutputPerTurn((int) limit(given, "outputPerTurn", usual.outputPerTurn()))
                .withCallDepth((int) limit(given, "callDepth", usual.callDepth()))
                .withStringLength((int) limit(given, "stringLength", usual.stringLength()))
                .withFlows((int) limit(given, "flows", usual.flows()))
                .withMemoryBytes(limit(given, "memoryBytes", usual.memoryBytes()));
    }

    private static long limit(JSObject given, String name, long usual) {
        return Data.has(given, name) ? (long) Data.number(given, name) : usual;
    }
}
