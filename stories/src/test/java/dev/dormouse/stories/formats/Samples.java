package dev.dormouse.stories.formats;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The two stories that the tests of the formats work on, and a player that takes any story. */
final class Samples {
    static final Path FOLDER = Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/formats");

    private static final int ROUNDS = 25;
    private static final Limits TIGHT = Limits.defaults()
            .withStepsPerTurn(2000)
            .withOutputPerTurn(5000)
            .withCallDepth(50)
            .withStringLength(5000)
            .withFlows(20);

    private Samples() {}

    static Program compile(String name) {
        try {
            return InkCompiler.compile(FOLDER.resolve(name)).program();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] bytesOf(Program program) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            program.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static Program read(byte[] file) throws IOException {
        return Program.read(new ByteArrayInputStream(file));
    }

    /** Plays with random picks, one second per round. Returns every line and choice, and each fault's code. */
    static List<String> play(Program program, int seed) {
        List<String> transcript = new ArrayList<>();
        Story story = program.start(seed, TIGHT);
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                transcript.add(line.text() + (line.tags().isEmpty() ? "" : " " + line.tags()));
            }

            @Override
            public void onFault(Fault fault) {
                transcript.add("fault " + fault.code());
            }
        });
        Random picks = new Random(seed);
        for (int round = 0; round < ROUNDS; round++) {
            story.tick(Duration.ofSeconds(1));
            for (Flow flow : story.flows()) {
                List<Choice> choices = flow.choices();
                choices.forEach(choice ->
                        transcript.add("* " + choice.text() + (choice.tags().isEmpty() ? "" : " " + choice.tags())));
                if (!choices.isEmpty()) {
                    flow.choose(picks.nextInt(choices.size()));
                }
            }
        }
        return transcript;
    }

    /**
     * Uses a program in every way that a host can without knowing it. Story faults are allowed; any exception fails.
     */
    static void exercise(Program program, int seed) {
        play(program, seed);
        program.knots();
        program.externals();
        Story story = program.start(seed, TIGHT);
        story.setListener(new StoryListener() {
            @Override
            public void onFault(Fault fault) {}
        });
        story.enableLiveChoices();
        Random picks = new Random(seed);
        for (int round = 0; round < ROUNDS; round++) {
            if (story.nextLine() == null && !story.choices().isEmpty()) {
                story.choose(picks.nextInt(story.choices().size()));
                story.tick(Duration.ofSeconds(1));
            }
            story.flows().forEach(Flow::waits);
        }
        for (Program.Variable variable : program.variables()) {
            if (!variable.local()) {
                story.get(variable.name());
            }
        }
    }
}
