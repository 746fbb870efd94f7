package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Link.Reason;
import dev.dormouse.runtime.internal.sync.room.state.MarkupNames;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The names that a room tells its clients to keep as text. */
class MarkupNamesTest {
    private final SimulatedServer server = SimulatedServer.calm("Hello.\n* [Wait] -> END");

    private void visit(String name) {
        server.join(name).client.leave();
        server.settle();
    }

    @Test
    void namesOfThoseWhoLeftSurviveSnapshotsAndJournals() {
        SimulatedPlayer early = server.join("Bo");
        visit("<b>Ann</b>");
        server.takeSnapshot();
        visit("&lt;");
        visit("<b>Ann</b>");
        assertEquals(List.of("<b>Ann</b>", "&lt;"), early.markupNames);
        server.crash();

        assertEquals(List.of("<b>Ann</b>", "&lt;"), server.join("Cy").markupNames);
    }

    @Test
    void versionOneClientIsSentNone() {
        SimulatedPlayer old = server.join("<b>Ann</b>", player -> player.versionOne = true);

        assertEquals(List.of("Hello."), old.lines());
        assertEquals(List.of(), old.markupNames);
    }

    @Test
    void oneNameTooManyIsRefusedAndNoneIsForgotten() {
        for (int i = 0; i < MarkupNames.LIMIT; i++) {
            visit("<i>" + i);
        }

        assertEquals(List.of(Reason.BAD_NAME), server.join("<u>").closures);
        assertEquals(List.of(), server.join("<i>0").closures);
        assertEquals(MarkupNames.LIMIT, server.join("Plain").markupNames.size());
    }
}
