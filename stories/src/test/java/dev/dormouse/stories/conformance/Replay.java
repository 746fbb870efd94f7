package dev.dormouse.stories.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.stories.conformance.Recording.Call;
import dev.dormouse.stories.conformance.Recording.Playthrough;
import dev.dormouse.stories.conformance.Recording.TaggedText;
import dev.dormouse.stories.conformance.Recording.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Plays one recorded playthrough, and fails at the first difference. */
final class Replay {
    private final Playthrough recorded;
    private final Driver driver;
    private final Story story;
    private final String where;
    private int calls;

    Replay(Program program, List<String> externals, Playthrough recorded, Driver driver, String name) {
        this.recorded = recorded;
        this.driver = driver;
        this.story = program.start(recorded.seed());
        this.where = name + ", " + driver + ", seed " + recorded.seed() + ": ";
        for (String external : externals) {
            story.bind(external, arguments -> answer(external, arguments));
        }
    }

    void check() {
        List<Turn> turns = recorded.turns();
        for (int i = 0; i < turns.size(); i++) {
            if (i + 1 == turns.size() && recorded.end().equals("error")) {
                checkFaulty(turns.get(i));
                return;
            }
            check(turns.get(i), "turn " + i);
        }
        assertEquals(recorded.calls().size(), calls, where + "calls of externals");
        assertEquals(new TreeMap<>(recorded.variables()), variables(), where + "variables");
    }

    private void check(Turn turn, String name) {
        List<TaggedText> lines = new ArrayList<>();
        try {
            run(lines);
        } catch (StoryException fault) {
            throw new AssertionError(where + name + " faults after " + lines + ": " + fault.getMessage(), fault);
        }
        assertEquals(turn.lines(), lines, where + "lines of " + name);
        List<TaggedText> choices = story.choices().stream()
                .map(choice -> new TaggedText(choice.text(), choice.tags()))
                .toList();
        assertEquals(turn.choices(), choices, where + "choices of " + name);
        if (turn.pick() != null) {
            story.choose(turn.pick());
        }
    }

    /** Ink loses the line that was under way when the fault came, which we may deliver. */
    private void checkFaulty(Turn turn) {
        List<TaggedText> lines = new ArrayList<>();
        assertThrows(StoryException.class, () -> run(lines), () -> where + "no fault after " + lines);
        if (lines.size() == turn.lines().size() + 1) {
            lines.remove(lines.size() - 1);
        }
        assertEquals(turn.lines(), lines, where + "lines before the fault");
    }

    private void run(List<TaggedText> lines) {
        driver.run(
                story,
                line -> lines.add(new TaggedText(line.text() + (line.endsWithNewline() ? "\n" : ""), line.tags())));
    }

    private Value answer(String name, List<Value> arguments) {
        assertTrue(calls < recorded.calls().size(), where + "one call too many, of " + name);
        Call call = recorded.calls().get(calls++);
        assertEquals(call.name() + call.args(), name + arguments, where + "call " + calls);
        if (call.returns() instanceof Integer number) {
            return Value.of(number);
        } else if (call.returns() instanceof Double number) {
            return Value.of(number);
        } else if (call.returns() instanceof Boolean truth) {
            return Value.of(truth);
        }
        return call.returns() == null ? Value.none() : Value.of(call.returns().toString());
    }

    private Map<String, String> variables() {
        Map<String, String> values = new TreeMap<>();
        for (Program.Variable variable : story.program().variables()) {
            values.put(variable.name(), asInkPrints(story.get(variable.name())));
        }
        return values;
    }

    /** A host is given a label by the name that its writer uses, where ink gives its place in the compiled form. */
    private String asInkPrints(Value value) {
        if (value instanceof Value.DivertValue divert) {
            return ((LoadedProgram) story.program())
                    .bytecode().places().stream()
                            .filter(place -> place.path().equals(divert.path()))
                            .findFirst()
                            .orElseThrow()
                            .inkPath();
        }
        return value.toString();
    }
}
