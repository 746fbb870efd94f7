package dev.dormouse.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's pages, and the pages in {@code src/test/transcripts}. A block marked {@code
 * file=NAME} is written to disk. In a {@code console} block, {@code $} starts a command and {@code >} a line of its
 * input; the rest is what it prints, on either stream. {@code -Dgolden.update} rewrites that part.
 */
class TranscriptsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(console|\\w+ file=(\\S+))\n(.*?)^```$");
    private static final String COMMAND = "$ dormouse";

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : Manual.pages()) {
            if (Files.readString(page).contains("```console")) {
                pages.add(page);
            }
        }
        assertTrue(pages.contains(Manual.ROOT.resolve("docs/writers/tutorial.md")), "the manual was not found");
        try (Stream<Path> transcripts = Files.list(Manual.ROOT.resolve("cli/src/test/transcripts"))) {
            return Stream.concat(transcripts.sorted().toList().stream(), pages.stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void printsWhatThePageShows(Path page) throws IOException {
        String expected = Files.readString(page);
        assertTrue(expected.contains("```console\n" + COMMAND), "the page runs nothing");
        StringBuilder actual = new StringBuilder();
        Matcher block = BLOCK.matcher(expected);
        while (block.find()) {
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            } else {
                block.appendReplacement(
                        actual, Matcher.quoteReplacement("```console\n" + replay(block.group(3)) + "```"));
            }
        }
        block.appendTail(actual);
        if (System.getProperty("golden.update") != null) {
            Files.writeString(page, actual);
        } else {
            assertEquals(expected, actual.toString());
        }
    }

    @Test
    void theManualExplainsEveryCode() throws IOException {
        String manual = Files.readString(Manual.ROOT.resolve("docs/writers/command-line.md"));
        for (CliCode code : CliCode.values()) {
            assertTrue(manual.contains("| " + code.id() + " |"), code.id());
        }
    }

    private String replay(String block) {
        StringBuilder transcript = new StringBuilder();
        for (String run : block.split("(?m)^(?=\\$ )", 0)) {
            List<String> input =
                    run.lines().filter(line -> line.matches(">( .*)?")).toList();
            transcript.append(replay(run.lines().findFirst().orElseThrow(), input));
        }
        return transcript.toString();
    }

    /** Runs the command with more and more of its input, to learn which output answers which line. */
    private String replay(String command, List<String> input) {
        StringBuilder transcript = new StringBuilder(command + "\n");
        Outcome before = new Outcome(0, "", "");
        for (int count = 0; count <= input.size(); count++) {
            Outcome after = run(command, input.subList(0, count));
            assertTrue(after.out().startsWith(before.out()), "two runs differ; give a seed to " + command);
            transcript.append(count == 0 ? "" : input.get(count - 1) + "\n");
            transcript.append(after.out().substring(before.out().length()));
            before = after;
        }
        return transcript + (before.status() == 0 ? "" : "(exit status " + before.status() + ")\n");
    }

    private Outcome run(String command, List<String> input) {
        String here = folder + File.separator;
        List<String> arguments = new ArrayList<>();
        for (String word : command.substring(COMMAND.length()).split(" ", 0)) {
            if (!word.isEmpty()) {
                arguments.add(word.matches("[^-].*\\.[a-z]+") ? here + word : word);
            }
        }
        StringBuilder typed = new StringBuilder();
        for (String line : input) {
            typed.append(line.replaceFirst("^> ?", "")
                    .replaceFirst("^:(save|load) ", "$0" + Matcher.quoteReplacement(here)));
            typed.append('\n');
        }
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        Console console = Console.of(new ByteArrayInputStream(typed.toString().getBytes(UTF_8)), both, both);
        int status = Main.run(console, arguments.toArray(String[]::new));
        return new Outcome(status, both.toString(UTF_8).replace(here, ""), "");
    }
}
