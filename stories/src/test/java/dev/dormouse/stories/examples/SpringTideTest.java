package dev.dormouse.stories.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays each transcript's {@code >} lines. {@code -Dgolden.update} rewrites the rest. */
class SpringTideTest {
    private static final Path STORIES = Path.of(System.getProperty("dormouse.root"), "stories");
    private static final Path TRANSCRIPTS = STORIES.resolve("src/test/resources/spring-tide");

    static List<Path> transcripts() throws IOException {
        try (Stream<Path> files = Files.list(TRANSCRIPTS)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void playsAsRecorded(Path transcript) throws IOException {
        Compilation compilation = InkCompiler.compile(STORIES.resolve("ink/spring-tide.ink"));
        assertEquals(List.of(), compilation.diagnostics());
        Story story = compilation.program().start(0);

        String played = play(story, Files.readAllLines(transcript));

        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(transcript, played);
        }
        assertEquals(Files.readString(transcript), played);
        assertEquals(Flow.Status.ENDED, story.main().status());
        assertEquals(0, story.stats().coarsePasses());
    }

    @Test
    void theTranscriptsReachEveryEnding() throws IOException {
        Set<String> reached = new TreeSet<>();
        for (Path transcript : transcripts()) {
            reached.addAll(matches("THE END: (.+), one of", transcript));
        }
        assertEquals(matches("-> finish\\(\"(.+)\"\\)", STORIES.resolve("ink/spring-tide/endings.ink")), reached);
        assertEquals(7, reached.size());
    }

    private static Set<String> matches(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static String play(Story story, List<String> script) {
        StringBuilder played = new StringBuilder();
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                if (line.isHeardBy("")) {
                    played.append((line.flow().name() + " | " + line.text()).strip())
                            .append('\n');
                }
            }
        });
        settle(story, Duration.ZERO);
        for (String line : script) {
            if (line.startsWith("> ")) {
                played.append('\n').append(line).append('\n');
                act(story, line.substring(2), played);
            }
        }
        return played.toString();
    }

    /** An input is a choice's text, or a number of seconds to let pass. */
    private static void act(Story story, String input, StringBuilder played) {
        if (input.matches("\\d+ seconds")) {
            for (int second = Integer.parseInt(input.replace(" seconds", "")); second > 0; second--) {
                settle(story, Duration.ofSeconds(1));
            }
        } else {
            List<String> open = story.choices().stream().map(Choice::text).toList();
            assertTrue(open.contains(input), () -> played + "is not among " + open);
            story.choose(open.indexOf(input));
            settle(story, Duration.ZERO);
        }
    }

    private static void settle(Story story, Duration elapsed) {
        int turns = story.tick(elapsed);
        while (turns > 0) {
            turns = story.tick(Duration.ZERO);
        }
    }
}
