package dev.dormouse.stories.saves;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A story of ours, played to where it has sleepers, a tunnel, a policy and a flow in the middle of a function. */
final class Lighthouse {
    static final Path FOLDER = Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/saves");
    static final String SOURCE = read("lighthouse.ink");
    static final Program PROGRAM = InkCompiler.compileText(SOURCE).program();

    private Lighthouse() {}

    static String read(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static LoggedStory midway() {
        LoggedStory logged = new LoggedStory(PROGRAM).after("Look out", "Take the oil", "Climb to the lamp");
        Story story = logged.story;
        story.spawnNamed("watch", "bell")
                .setPolicy(new Policy(Policy.Kind.PERSISTENT, "isHigh", List.of(Value.of(0.25f)), "bell"));
        logged.settle();
        story.advance(Duration.ofSeconds(1, 400_000));
        story.runWakePass();
        logged.flow("clerk").nextLine();
        story.queue("log", Value.of("Wind \"rising\", 5\u00b0."));
        story.spawn("boat", Value.of("Skua"));
        return logged;
    }

    /** All that is heard from {@link #midway} to the end. */
    static List<String> finish(LoggedStory logged) {
        List<String> heard = new ArrayList<>(logged.settle());
        heard.addAll(logged.pick("Fill the lamp"));
        heard.addAll(logged.choices());
        heard.addAll(logged.pick("Look out"));
        logged.story.set("level", Value.of(0.75f));
        logged.story.set("storm", Value.of(true));
        heard.addAll(logged.settle(60));
        heard.addAll(logged.pick("Hide"));
        return heard;
    }
}
