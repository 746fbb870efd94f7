package dev.dormouse.stories.inksaves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The engines whose saves are tested. Each writes another version of the format, or plays another export. */
enum Peer {
    BLADE_INK(10, 0),
    INKJS(10, 0),
    /** Its saves claim format 21, although the export has format 20. */
    INKJS_ON_AN_OLD_EXPORT(10, 9),
    INKJS_2_1(9, 9),
    INKJS_1_11(8, 9);

    private static final Path MODULES = Path.of(System.getProperty("dormouse.root"), ".ci/inkjs/node_modules");
    private static final ObjectMapper JSON = new ObjectMapper();

    final int saveVersion;

    /** The save version of the inkjs that exports its stories; 0 if it plays the export beside each story. */
    private final int exporter;

    Peer(int saveVersion, int exporter) {
        this.saveVersion = saveVersion;
        this.exporter = exporter;
    }

    boolean playsOldExports() {
        return exporter != 0;
    }

    /** A trace for each job. Without inkjs a test is skipped, or fails if the build is a CI run. */
    List<Trace> record(List<Job> jobs) throws IOException, InterruptedException {
        if (this == BLADE_INK) {
            List<Trace> traces = new ArrayList<>();
            for (Job job : jobs) {
                traces.add(BladeInk.record(job));
            }
            return traces;
        }
        if (!Files.isDirectory(inkjs(saveVersion))) {
            String advice = "inkjs is missing: run `npm install --prefix .ci/inkjs --no-package-lock`";
            assertNull(System.getenv("CI"), advice);
            assumeTrue(false, advice);
        }
        Process node = new ProcessBuilder(
                        "node",
                        Job.FOLDER.resolve("record.cjs").toString(),
                        inkjs(saveVersion).toString(),
                        playsOldExports() ? inkjs(exporter).toString() : "")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JSON.writeValue(node.getOutputStream(), jobs);
        byte[] output = node.getInputStream().readAllBytes();
        assertEquals(0, node.waitFor(), "the exit status of Node.js");
        return List.of(JSON.readValue(output, Trace[].class));
    }

    private static Path inkjs(int version) {
        return MODULES.resolve("inkjs-save-" + version).toAbsolutePath();
    }
}
