package dev.dormouse.stories.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Runs other programs. */
final class Processes {
    /** The first line that a program printed, and how long after its launch. */
    record FirstLine(String text, long nanos) {}

    private Processes() {}

    /** Runs a program to its end on a file of input, and returns the nanoseconds that it took. */
    static long time(Path input, List<String> command) throws IOException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectInput(input.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        checkExit(process, command);
        return System.nanoTime() - start;
    }

    private static void checkExit(Process process, List<String> command) throws IOException {
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("`" + String.join(" ", command) + "` ended with status " + process.exitValue());
        }
    }

    /** Runs a program to its end, with no input. */
    static FirstLine run(Path folder, List<String> command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            String text = out.readLine();
            FirstLine first = new FirstLine(text == null ? "" : text, System.nanoTime() - start);
            out.transferTo(Writer.nullWriter());
            checkExit(process, command);
            return first;
        }
    }
}
