package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A story under test, with a log of what its listener hears. */
final class TestStory implements StoryListener {
    /** {@code slow(6)} takes more instructions than a check is followed for. */
    static final String SLOW_FUNCTION =
            "=== function slow(n)\n{n == 0:\n~ return 0\n}\n~ return slow(n - 1) + slow(n - 1)\n";

    final Story story;
    final List<Fault> faults = new ArrayList<>();
    final List<Fault> warnings = new ArrayList<>();
    private final List<String> log = new ArrayList<>();

    TestStory(String source) {
        this(source, Limits.defaults());
    }

    TestStory(String source, Limits limits) {
        story = compile(source).start(0, limits);
        story.setListener(this);
    }

    static Program compile(String source) {
        return InkCompiler.compileText(source).program();
    }

    static Story start(String source) {
        return compile(source).start(0);
    }

    /** The text of each line up to the flow's next stop, asked for one at a time. */
    static List<String> lines(Flow flow) {
        List<String> lines = new ArrayList<>();
        for (Line line = flow.nextLine(); line != null; line = flow.nextLine()) {
            lines.add(line.text());
        }
        return lines;
    }

    static List<String> choices(Flow flow) {
        return flow.choices().stream().map(Choice::text).toList();
    }

    Flow flow(String name) {
        return story.flow(name).orElseThrow();
    }

    /** One tick in which no time passes, and what was heard since the last look. */
    List<String> tick() {
        return tick(0);
    }

    List<String> tick(long millis) {
        story.tick(Duration.ofMillis(millis));
        return heard();
    }

    /** Ticks until nothing runs. */
    List<String> settle() {
        for (int ticks = 0; story.tick(Duration.ZERO) > 0; ticks++) {
            assertTrue(ticks < 1000, "the story does not settle");
        }
        return heard();
    }

    List<String> heard() {
        List<String> heard = List.copyOf(log);
        log.clear();
        return heard;
    }

    void note(String entry) {
        log.add(entry);
    }

    long checks() {
        return story.stats().conditionChecks();
    }

    @Override
    public void onLine(Line line) {
        note(line.flow().name() + ": " + line.text());
    }

    @Override
    public void onChoices(Flow flow) {
        note(flow.name() + " offers " + choices(flow));
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        note(flow.name() + " now offers " + choices(flow));
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        note(flow.name() + " is refused " + choice.text());
    }

    @Override
    public void onFault(Fault fault) {
        faults.add(fault);
        note(fault.flow() + " faults " + fault.code());
    }

    @Override
    public void onWarning(Fault warning) {
        warnings.add(warning);
        note(warning.flow() + " warns " + warning.code());
    }
}
