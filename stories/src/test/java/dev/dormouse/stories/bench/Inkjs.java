package dev.dormouse.stories.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Runs a job on inkjs, in a Node.js of its own. */
final class Inkjs {
    static final String VERSION = "2.4.0";
    static final String FIRST_LINE_SCRIPT = "first-line.cjs";

    private static final String SCRIPT = "inkjs.cjs";

    private Inkjs() {}

    static void install(Workloads workloads) throws IOException {
        if (!Files.exists(workloads.file("node_modules/inkjs/package.json"))) {
            Processes.run(workloads.folder(), List.of("npm", "install", "--prefix=.", "--no-save", "inkjs@" + VERSION));
        }
        for (String script : List.of(SCRIPT, FIRST_LINE_SCRIPT, "measure.cjs")) {
            Files.writeString(workloads.file(script), Workloads.resource(script).orElseThrow());
        }
    }

    /** Compiles the JSON that both peers play, since not every build of blade-ink has a compiler. */
    static void export(String story, Workloads workloads) throws IOException {
        Processes.run(workloads.folder(), List.of("node", SCRIPT, "export", story + ".peer.ink", story + ".ink.json"));
    }

    static Measurement measure(Job job, TimingPlan timing, Workloads workloads) throws IOException {
        return measure(SCRIPT, job, timing, workloads);
    }

    /** With any script that takes the arguments of inkjs's. */
    static Measurement measure(String script, Job job, TimingPlan timing, Workloads workloads) throws IOException {
        List<String> command = new ArrayList<>(List.of("node", "--expose-gc", script, "measure"));
        String words = timing.warmUpMillis() + " " + timing.rounds() + " " + timing.roundMillis() + " " + job;
        command.addAll(List.of(words.split(" ")));
        return Workloads.JSON.readValue(
                Processes.run(workloads.folder(), command).text(), Measurement.class);
    }
}
