package dev.dormouse.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.terminal.SystemTerminal;
import dev.dormouse.cli.play.terminal.TerminalPlayer;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.impl.LineDisciplineTerminal;

/** Runs the usual commands once, so that the launcher learns which classes to archive for a fast start. */
public final class ClassArchiveTraining {
    private static final String INPUT =
            ":get purse\n:why guard\n:flows\n:stats\n:set purse 3\n1\n:tick 5\n:undo\n1\nx\n";

    private ClassArchiveTraining() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException, InterruptedException, URISyntaxException {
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
        loadAllBeside(InkCompiler.class);
        loadAllBeside(Program.class);
    }

    /** No training story has everything, and one class that a real story needs would cost it the time to open a jar. */
    private static void loadAllBeside(Class<?> member) throws IOException, URISyntaxException {
        File location = new File(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (JarFile jar = new JarFile(location)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.endsWith("-info.class")) {
                    load(name.substring(0, name.length() - ".class".length()).replace('/', '.'));
                }
            }
        }
    }

    private static void load(String name) throws IOException {
        try {
            Class.forName(name, false, ClassArchiveTraining.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IOException("a jar lists " + name + ", but does not hold it", e);
        }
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
