package dev.dormouse.stories.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Saves of version 1 that together hold every phase of a flow, and every kind of reading, value and place. */
class ReleasedSavesTest {
    static final List<String> SAVES =
            List.of("waiting", "runnable", "policies", "in-a-call", "in-a-choice", "ended", "stopped", "faulted");

    private static final Fixtures FIXTURES = Fixtures.versionOne("saves");

    @ParameterizedTest
    @FieldSource("SAVES")
    void isRecognisedByItsProgramAndPlaysOn(String name) throws IOException {
        Story story = start(FIXTURES.compiledByTheRelease());

        assertEquals(new LoadReport(false, List.of()), story.load(save(name)));
        assertEquals(FIXTURES.lines(name + ".txt"), playOn(story));
    }

    /** Without its fingerprints, everything in a save is found by its name or its outline. */
    @ParameterizedTest
    @FieldSource("SAVES")
    void playsOnWhenTheCompilerWritesOtherCode(String name) throws IOException {
        Story story = start(FIXTURES.compiledToday());
        LoadReport report = story.load(save(name).replaceAll("(\"fingerprint\":|:\\[)\"[\\w-]{10}\"", "$1\"other\""));

        assertTrue(report.storyChanged());
        assertEquals(List.of(), report.notes());
        assertEquals(FIXTURES.lines(name + ".txt"), playOn(story));
    }

    @ParameterizedTest
    @FieldSource("SAVES")
    void losesNothingWhenSavedAgain(String name) throws IOException {
        Story first = start(FIXTURES.compiledByTheRelease());
        first.load(save(name));
        Story second = start(FIXTURES.compiledByTheRelease());
        second.load(first.save());

        assertEquals(FIXTURES.lines(name + ".txt"), playOn(second));
    }

    private static String save(String name) throws IOException {
        return Files.readString(FIXTURES.folder().resolve(name + ".json"));
    }

    static Story start(Program program) {
        Story story = program.start(3);
        story.bindQuery("wind", arguments -> Value.of(4));
        return story;
    }

    /** Changes one thing at a time, so that a policy whose readings were misread wakes in the wrong tick. */
    static List<String> playOn(Story story) {
        Recorder recorder = new Recorder(story);
        recorder.transcript.add("main was " + story.main().status());
        for (Flow flow : story.flows()) {
            recorder.transcript.add(flow.name() + " was " + flow.status()
                    + flow.policy().map(policy -> ", " + policy.kind()).orElse(""));
        }
        List<Runnable> changes = List.of(
                () -> {},
                () -> {},
                () -> story.set("lever", Value.of(2)),
                recorder::takeFirstChoices,
                () -> story.set("decimal", Value.of(9.5)),
                () -> story.spawn("counted"),
                () -> story.setPlayerCount(3),
                () -> story.set("gate", Value.of(true)),
                () -> story.spawn("timer", Value.of("New")),
                () -> story.set("lever", Value.of(0)));
        for (Runnable change : changes) {
            change.run();
            recorder.tick(Duration.ZERO);
            recorder.tick(Duration.ZERO);
        }
        for (int round = 0; round < 6; round++) {
            recorder.takeFirstChoices();
            recorder.tick(Duration.ofNanos(750_600_000));
        }
        return recorder.transcript;
    }
}
