package dev.dormouse.cli.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Main;
import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What transcripts cannot show: bytes, the two streams apart, and pipes that close or stay open. */
@Timeout(60)
class PipePlayerTest {
    private static final String PLAYED = "\n1. Knock\n\n\n1. Enter\n\nInside.\n";

    @TempDir
    Path folder;

    private Path story;

    @BeforeEach
    void write() throws IOException {
        story = Files.writeString(
                folder.resolve("door.ink"), "VAR cry = \"\"\n* [Knock]\n- {cry}\n* [Enter]\n- Inside.\n-> END\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n1\n", "1\r\n1\r\n", "1\r1\r", "1\n1", "\uFEFF1\n1\n", " 1 \n\t１\n"})
    void takesInputHoweverItWasSaved(String input) {
        assertEquals(new Outcome(0, PLAYED, ""), Outcome.of(input, "play", story));
    }

    @Test
    void refusesALineThatIsNotUtf8AndGoesOn() {
        assertEquals(
                new Outcome(0, PLAYED, "error[C0103]: the line is not UTF-8 text\n"),
                Outcome.of(":set cry \"olé\"\n1\n1\n".getBytes(ISO_8859_1), "play", story));
    }

    @Test
    void limitsTheLengthOfALine() {
        String longest = " ".repeat(InputLines.MAX_LINE_BYTES - 1) + "1\n";
        assertEquals(
                new Outcome(0, PLAYED, "error[C0103]: the line is longer than 4194304 bytes\n"),
                Outcome.of(" " + longest + longest + "1\n", "play", story));
    }

    @Test
    void controlCodesAreSpeltOutOnBothStreams() {
        Outcome outcome = Outcome.of(":set cry \"\033[2J\"\n1\n\007\n", "play", story);
        assertTrue(outcome.out().contains("\n<U+001B>[2J\n"), outcome.out());
        assertTrue(outcome.err().startsWith("error[C0103]: `<U+0007>`"), outcome.err());
    }

    @Test
    void warningsAndRemarksStayOffStandardOutput() throws IOException {
        Files.writeString(story, "TODO: more\nHello.\n* [Go] -> END\n");
        Outcome outcome = Outcome.of(":restart 1\n", "play", story);
        assertEquals("Hello.\n\n1. Go\n\n".repeat(2), outcome.out());
        assertTrue(outcome.err().startsWith("todo[") && outcome.err().endsWith("seed 1.\n"), outcome.err());
    }

    @Test
    void exitsAtTheEndThoughInputStaysOpen() throws IOException {
        try (PipedOutputStream keys = new PipedOutputStream()) {
            InputStream in = new PipedInputStream(keys);
            keys.write("1\n1\n".getBytes(UTF_8));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            assertEquals(0, Main.run(Console.of(in, out, out), "play", story.toString()));
            assertEquals(PLAYED, out.toString(UTF_8));
        }
    }

    @Test
    void aSaveThatFailsShowsInTheExitStatus() {
        for (Object target : new Object[] {folder.resolve("nowhere/game.json"), story, ""}) {
            Outcome outcome = Outcome.of(":save " + target + "\n1\n1\n", "play", story);
            assertEquals(new Outcome(2, PLAYED, outcome.err()), outcome);
        }
        assertEquals(
                0,
                Outcome.of(":save " + folder.resolve("game.json") + "\n1\n1\n", "play", story)
                        .status());
    }

    @Test
    void aClosedPipeEndsPlayQuietly() {
        assertEquals(new Outcome(0, "", ""), playInto("Broken pipe"));
    }

    @Test
    void aFullDiskDoesNot() {
        assertEquals(
                new Outcome(2, "", "error[C0102]: cannot write to standard output: No space left on device\n"),
                playInto("No space left on device"));
    }

    private Outcome playInto(String failure) {
        OutputStream out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Console.of(InputStream.nullInputStream(), out, err), "play", story.toString());
        return new Outcome(status, "", err.toString(UTF_8));
    }
}
