package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerLogTest {
    private final List<String> lines = new ArrayList<>();
    private long nowMillis;

    @Test
    void aFloodOfProblemsIsCountedAndSilencesNothingElse() {
        ServerLog attic = new ServerLog(
                line -> lines.add(line.split(" ", 2)[1].strip()), "attic", ServerLog.Format.TEXT, () -> nowMillis);
        for (int i = 0; i < ServerLimits.PROBLEM_BURST + 500; i++) {
            attic.onWarning("again");
        }
        attic.onJoin("Ann", false);
        attic.about("cellar").onWarning("damp");
        nowMillis = 1_000;
        attic.onWarning("later");

        assertEquals(
                List.of(
                        "[attic] warning: again",
                        "[attic] the story goes wrong so often that only some of its faults and warnings are logged",
                        "[attic] join: Ann",
                        "[cellar] warning: damp",
                        "[attic] warning: later (and 500 left out before this)"),
                lines.subList(ServerLimits.PROBLEM_BURST - 1, lines.size()));
    }
}
