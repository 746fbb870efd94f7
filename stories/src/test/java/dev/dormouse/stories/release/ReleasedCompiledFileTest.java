package dev.dormouse.stories.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A compiled file of version 1 that uses every instruction, and holds every kind of counter, place and condition. */
class ReleasedCompiledFileTest {
    private static final Fixtures FIXTURES = Fixtures.versionOne("compiled");

    @Test
    void playsAsItDid() throws IOException {
        assertEquals(FIXTURES.lines("played.txt"), play(FIXTURES.compiledByTheRelease()));
    }

    @Test
    void losesNothingWhenWrittenAgain() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        FIXTURES.compiledByTheRelease().write(file);

        assertEquals(FIXTURES.lines("played.txt"), play(Program.read(new ByteArrayInputStream(file.toByteArray()))));
    }

    static List<String> play(Program program) {
        Story story = program.start(1);
        Recorder recorder = new Recorder(story);
        for (Program.Knot knot : program.knots()) {
            recorder.transcript.add((knot.function() ? "function " : "knot ") + knot.path() + knot.parameters());
        }
        for (Program.Variable variable : program.variables()) {
            recorder.transcript.add(
                    (variable.local() ? "local " : "shared ") + variable.name() + " = " + variable.declaredValue());
        }
        story.addPlayer("Ann");
        story.setPlayerCount(2);
        for (int round = 0; round < 8; round++) {
            recorder.tick(Duration.ofSeconds(1));
            recorder.takeFirstChoices();
        }
        return recorder.transcript;
    }
}
