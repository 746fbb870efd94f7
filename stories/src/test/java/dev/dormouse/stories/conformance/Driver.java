package dev.dormouse.stories.conformance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.time.Duration;
import java.util.function.Consumer;

/** The ways in which a host can make a story run. Each must tell the same story. */
public enum Driver {
    LINE_BY_LINE {
        @Override
        public void run(Story story, Consumer<Line> reader) {
            for (Line line = story.nextLine(); line != null; line = story.nextLine()) {
                reader.accept(line);
            }
        }
    },
    ALL_LINES {
        @Override
        public void run(Story story, Consumer<Line> reader) {
            story.nextLines(reader);
        }
    },
    TICKS {
        @Override
        public void run(Story story, Consumer<Line> reader) {
            story.setListener(new StoryListener() {
                @Override
                public void onLine(Line line) {
                    reader.accept(line);
                }
            });
            for (int ticks = 0; story.tick(Duration.ZERO) > 0; ticks++) {
                assertTrue(ticks < MAX_TICKS, "the story never settles");
            }
        }
    };

    private static final int MAX_TICKS = 10_000;

    /** Runs until nothing more can happen without a pick or without time passing. A fault is thrown. */
    public abstract void run(Story story, Consumer<Line> reader);
}
