package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A story under test, with a log of what is heard from it. */
final class LoggedStory implements StoryListener {
    final Story story;
    LoadReport report;

    private final List<String> log = new ArrayList<>();

    LoggedStory(String source) {
        this(InkCompiler.compileText(source).program());
    }

    LoggedStory(Program program) {
        this(program, Limits.defaults());
    }

    LoggedStory(Program program, Limits limits) {
        story = program.start(3, limits);
        story.setListener(this);
    }

    /** A fresh runtime of the same program, with this one's save loaded. */
    LoggedStory reloaded() {
        LoggedStory fresh = new LoggedStory(story.program());
        assertEquals(new LoadReport(false, List.of()), fresh.story.load(story.save()));
        assertEquals(story.save(), fresh.story.save());
        return fresh;
    }

    /** Another story with this one's save loaded, and saved and loaded again, which must then be exact. */
    LoggedStory editedTo(String source) {
        LoggedStory edited = new LoggedStory(source);
        LoadReport found = edited.story.load(story.save());
        LoggedStory again = edited.reloaded();
        again.report = found;
        return again;
    }

    Flow flow(String name) {
        return story.flow(name).orElseThrow();
    }

    /** Lets time pass, ticks until nothing runs, and gives the lines and faults. */
    List<String> settle(double seconds) {
        story.advance(Duration.ofMillis((long) (seconds * 1000)));
        for (int ticks = 0; story.tick(Duration.ZERO) > 0; ticks++) {
            assertTrue(ticks < 1000, "the story does not settle");
        }
        List<String> heard = List.copyOf(log);
        log.clear();
        return heard;
    }

    List<String> settle() {
        return settle(0);
    }

    /** Picks choices of {@code main} by their text, and gives what is heard after the last. */
    List<String> pick(String... texts) {
        List<String> heard = List.of();
        for (String text : texts) {
            settle();
            assertTrue(choices().contains(text), () -> text + " is not among " + choices());
            story.choose(choices().indexOf(text));
            heard = settle();
        }
        return heard;
    }

    LoggedStory after(String... picks) {
        settle();
        pick(picks);
        return this;
    }

    List<String> choices() {
        return story.choices().stream().map(Choice::text).toList();
    }

    List<String> notes() {
        return report.notes().stream()
                .map(note -> note.kind() + " " + note.message())
                .toList();
    }

    @Override
    public void onLine(Line line) {
        log.add(line.text());
    }

    @Override
    public void onFault(Fault fault) {
        log.add("fault " + fault.code());
    }
}
