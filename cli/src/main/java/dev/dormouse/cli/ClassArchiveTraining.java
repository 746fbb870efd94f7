package dev.dormouse.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.terminal.SystemTerminal;
import dev.dormouse.cli.play.terminal.TerminalPlayer;
import dev.dormouse.cli.storyfile.StoryFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.impl.LineDisciplineTerminal;

/** Runs the usual commands once, so that the launcher learns which classes to archive for a fast start. */
public final class ClassArchiveTraining {
    private static final String INPUT =
            ":get purse\n:why guard\n:flows\n:stats\n:set purse 3\n1\n:tick 5\n:undo\n1\nx\n";

    private ClassArchiveTraining() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        // Load these classes too: a single class missing from the archive makes every start open a jar.
        Main.haltOnUncaughtErrors();
        Console.system().isTerminal();
        Path source = unpack("training.ink", arguments[0]);
        run("play", source.toString());
        run("play", source.toString(), "--json");
        run("compile", source.toString());
        run("play", source.resolveSibling("training.dorm").toString());
        run("play", unpack("training.ink.json", arguments[0]).toString());
        run("check", source.toString());
        run("--help");
        playAtATerminal(source);
        ServerTraining.run(StoryFile.open(source).program(), source);
    }

    private static Path unpack(String name, String folder) throws IOException {
        Path file = Path.of(folder, name);
        try (InputStream story = Objects.requireNonNull(ClassArchiveTraining.class.getResourceAsStream(name))) {
            Files.copy(story, file);
        }
        return file;
    }

    private static void playAtATerminal(Path source) throws IOException, InterruptedException {
        try (LocalSession session = new LocalSession(StoryFile.open(source), 0, true, false);
                LineDisciplineTerminal terminal =
                        new LineDisciplineTerminal("training", "xterm", OutputStream.nullOutputStream(), UTF_8)) {
            // Input is not a terminal here, so this loads only the classes that detect that.
            SystemTerminal.play(session, Console.system());
            terminal.setSize((Sized) Size.of(80, 24));
            terminal.processInputBytes(":g\tp\t\n1\n:quit\n".getBytes(UTF_8));
            new TerminalPlayer(session, true).play(terminal);
        }
    }

    private static void run(String... arguments) {
        InputStream input = new ByteArrayInputStream(INPUT.getBytes(UTF_8));
        Main.run(Console.of(input, OutputStream.nullOutputStream(), System.err), arguments);
    }
}
