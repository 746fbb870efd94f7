package dev.dormouse.stories.javascript;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays a story on the JVM, and records each command with all that came of it. {@code replay.mjs} is its twin. */
final class Session {
    private static final Limits LIMITS = Limits.defaults()
            .withFlows(50)
            .withCallDepth(500)
            .withStepsPerTurn(20_000)
            .withMemoryBytes(50_000_000);
    private static final int MAX_LINES = 200;

    record Step(String command, List<Object> arguments, List<String> log) {}

    /** The program is in Base64 once this is JSON. */
    record Recording(String name, byte[] program, List<Step> steps) {}

    private final Recording recording;
    private final Program program;
    private final Random random;
    private List<String> log = new ArrayList<>();
    private Story story;

    Session(String name, Program compiled) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        compiled.write(bytes);
        recording = new Recording(name, bytes.toByteArray(), new ArrayList<>());
        program = Program.read(new ByteArrayInputStream(recording.program()));
        random = new Random(name.hashCode());
        int seed = random.nextInt();
        step("start", () -> start(seed), seed);
    }

    Recording recording() {
        return recording;
    }

    /** Reads line by line, and picks at random. */
    Session read(int picks) {
        for (int i = 0; i < picks; i++) {
            step("lines", this::lines);
            if (i % 4 == 0) {
                load(save());
            }
            if (!pick()) {
                break;
            }
        }
        save();
        return this;
    }

    /** Ticks, while spawning flows, writing variables and picking at random. */
    Session tick(int rounds) {
        step("player", () -> story.addPlayer("Ann"), "Ann");
        List<Program.Knot> knots =
                program.knots().stream().filter(knot -> !knot.function()).toList();
        List<Program.Variable> numbers = program.variables().stream()
                .filter(variable -> !variable.local() && variable.declaredValue() instanceof Value.IntValue)
                .toList();
        for (int i = 0; i < rounds; i++) {
            int number = random.nextInt(5);
            if (!knots.isEmpty() && random.nextBoolean()) {
                Program.Knot knot = knots.get(random.nextInt(knots.size()));
                Value[] values = knot.parameters().stream()
                        .map(unused -> Value.of(number))
                        .toArray(Value[]::new);
                step("spawn", () -> story.spawn(knot.path(), values), knot.path(), values.length, number);
            }
            if (!numbers.isEmpty()) {
                String name = numbers.get(random.nextInt(numbers.size())).name();
                step("queue", () -> story.queue(name, Value.of(number)), name, number);
            }
            int millis = random.nextInt(1500);
            step("tick", () -> log.add("turns " + story.tick(Duration.ofMillis(millis))), millis);
            pick();
            if (i % 5 == 4) {
                load(save());
            }
        }
        return this;
    }

    /** The text is in the log, so JavaScript must write the very same save. */
    String save() {
        step("save", () -> log.add(story.save()));
        return story.save();
    }

    /** Into a new story, so that nothing but the save carries the state. */
    Session load(String save) {
        step(
                "load",
                () -> {
                    start(0);
                    LoadReport report = story.load(save);
                    log.add("changed " + report.storyChanged());
                    report.notes().forEach(note -> log.add(note.kind() + " " + note.message()));
                },
                save);
        return this;
    }

    private void start(int seed) {
        story = program.start(seed, LIMITS);
        for (Program.ExternalDeclaration external : program.externals()) {
            story.bindQuery(external.name(), values -> Value.of(values.size() + 1));
        }
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                note(line);
            }

            @Override
            public void onEnd(Flow flow) {
                log.add("end " + flow.name() + " " + flow.status());
            }

            @Override
            public void onFault(Fault fault) {
                log.add("fault " + fault.code() + " " + fault);
            }

            @Override
            public void onWarning(Fault warning) {
                log.add("warning " + warning.code() + " " + warning);
            }
        });
    }

    private void lines() {
        Line line;
        for (int count = 0; count < MAX_LINES && (line = story.nextLine()) != null; count++) {
            note(line);
        }
    }

    private void note(Line line) {
        log.add(line.flow().name() + ": " + line.text() + " #" + String.join("#", line.tags()) + " "
                + line.isHeardBy("Ann"));
    }

    private boolean pick() {
        List<Flow> choosing =
                story.flows().stream().filter(flow -> !flow.choices().isEmpty()).toList();
        if (choosing.isEmpty()) {
            return false;
        }
        Flow flow = choosing.get(random.nextInt(choosing.size()));
        int index = random.nextInt(flow.choices().size());
        step(
                "choose",
                () -> {
                    for (Choice choice : flow.choices()) {
                        log.add(choice.text() + " #" + String.join("#", choice.tags()));
                    }
                    flow.choose(index);
                },
                flow.name(),
                index);
        return true;
    }

    private void step(String command, Runnable action, Object... arguments) {
        log = new ArrayList<>();
        try {
            action.run();
        } catch (IllegalArgumentException | IllegalStateException | SaveException | StoryException refused) {
            log.add("threw " + refused.getMessage());
        }
        log.add("due " + story.timeUntilDue().map(Duration::toMillis).orElse(null));
        recording.steps().add(new Step(command, List.of(arguments), log));
    }
}
