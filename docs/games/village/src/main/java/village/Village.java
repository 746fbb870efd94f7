package village;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.NullMarked;

/** One day in a village, at fifty frames to the hour. */
@NullMarked
public final class Village implements StoryListener {
    private static final int VILLAGERS = 300;
    private static final int FRAMES_PER_HOUR = 50;
    private static final Duration FRAME = Duration.ofMillis(20);

    /** A real game would look at its frame's clock here. */
    private static final Budget FRAME_BUDGET = (turns, steps) -> turns >= 40;

    private final Story story;

    private Village(Story story) {
        this.story = story;
    }

    public static void main(String[] arguments) throws IOException {
        new Village(Program.read(Path.of(arguments[0])).start(1)).runOneDay();
    }

    private void runOneDay() {
        story.setListener(this);
        for (int house = 0; house < VILLAGERS; house++) {
            story.spawn("villager", Value.of(house), Value.of(6 + house % 4));
        }
        for (int frame = 0; frame < 24 * FRAMES_PER_HOUR; frame++) {
            int hour = frame / FRAMES_PER_HOUR;
            story.queue("hour", Value.of(hour));
            story.queue("wolf_at", Value.of(hour >= 22 ? 7 * hour : -1));
            story.tick(FRAME, FRAME_BUDGET);
        }
        Stats stats = story.stats();
        System.out.println(story.get("fed") + " of " + VILLAGERS + " had bread.");
        System.out.println(stats.ticks() + " frames took " + stats.conditionChecks() + " checks; asking everyone in"
                + " every frame would take " + stats.ticks() * VILLAGERS + ".");
    }

    @Override
    public void onLine(Line line) {
        if (line.tags().contains("news")) {
            System.out.println(story.get("hour") + ":00 " + line.text());
        }
    }
}
