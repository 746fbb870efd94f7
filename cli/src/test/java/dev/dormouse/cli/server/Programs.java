package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the other programs that some tests need. */
final class Programs {
    private Programs() {}

    /** Without the program, the test is skipped, or fails if the build is a CI run. */
    static String require(String program) {
        Optional<Path> found = onPath(program);
        if (found.isEmpty()) {
            assertNull(System.getenv("CI"), "a CI run needs " + program + " on the PATH");
            assumeTrue(false, "this is not tested, since " + program + " is not on the PATH");
        }
        return found.orElseThrow().toString();
    }

    static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Runs a command to its end, and returns all that it printed. */
    static String run(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        try (var in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
