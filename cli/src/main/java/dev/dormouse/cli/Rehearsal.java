package dev.dormouse.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Runs the usual commands once, so that the launcher learns which classes to archive for a fast start. */
public final class Rehearsal {
    private static final String INPUT = ":get purse\n:why guard\n:flows\n:stats\n:set purse 3\n1\n:tick 5\n1\nx\n";

    private Rehearsal() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException {
        Path source = Path.of(arguments[0], "rehearsal.ink");
        try (InputStream story = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.ink"))) {
            Files.copy(story, source);
        }
        run("play", source.toString());
        run("play", source.toString(), "--json");
        run("compile", source.toString());
        run("play", source.resolveSibling("rehearsal.dorm").toString());
        run("--help");
    }

    private static void run(String... arguments) {
        InputStream input = new ByteArrayInputStream(INPUT.getBytes(UTF_8));
        Main.run(Console.of(input, OutputStream.nullOutputStream(), System.err), arguments);
    }
}
