package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.SilentView;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Undoing replays from an occasional save. It must give just what a save before every pick would. */
class UndoTest {
    private static final String HARBOUR = """
            VAR tide = 0
            VAR gold = 0
            ~ SPAWN(-> pilot)
            ~ SPAWN(-> pilot)
            ~ SPAWN(-> bell)
            - (top)
            + [Dig]
              ~ gold += RANDOM(1, 9)
            + {tide % 2 == 0} [Wade] {~Cold|Wet|Deep}.
            + [Rest]
              ~ SLEEP_FOR(1.5)
            - -> top
            === pilot
            ~ temp seen = gold
            ~ SLEEP_UNTIL(gold > seen + 5)
            + {tide < 7} [Hail] {&Ahoy|Avast} at {NOW()}.
            + {gold % 2 == 0} [Pay]
              ~ gold--
            - -> pilot
            === bell
            ~ SLEEP_FOR(0.7)
            ~ tide = (tide + 1) % 9
            -> bell
            """;

    private int saves;

    /** Makes saves large, so that many picks lie between two of them. */
    private static String withVariables(int count, String source) {
        return IntStream.range(0, count)
                        .mapToObj(i -> "VAR v" + i + " = 0\n~ v" + i + "++\n")
                        .collect(Collectors.joining())
                + source;
    }

    private Playthrough start(String source) {
        Story story = Players.ONE.join(InkCompiler.compileText(source).program().start(1, Playthrough.LIMITS));
        Story counted = (Story) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Story.class}, (proxy, method, arguments) -> {
                    saves += method.getName().equals("save") ? 1 : 0;
                    return method.invoke(story, arguments);
                });
        Playthrough playthrough = new Playthrough(counted, new SilentView());
        playthrough.settle();
        return playthrough;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 100, 101, 1000, 1001})
    void givesWhatASaveBeforeEachPickWould(int variables) {
        Random random = new Random(variables);
        Playthrough played = start(withVariables(variables, HARBOUR));
        Playthrough reference = start(withVariables(variables, HARBOUR));
        SaveCommands commands = new SaveCommands(played, new SilentView());
        Deque<Recording.Moment> beforePicks = new ArrayDeque<>();
        int undone = 0;
        for (int input = 0; input < 300; input++) {
            int kind = random.nextInt(20);
            List<OfferedChoices.Option> options = played.offer().options();
            if (kind == 0) {
                for (int count = 1 + random.nextInt(6); count > 0 && !beforePicks.isEmpty(); count--, undone++) {
                    commands.undo();
                    Recording.Moment before = beforePicks.pop();
                    reference.story().load(before.save());
                    reference.attach(reference.story(), before.host());
                    reference.settle();
                    assertEquals(reference.story().save(), played.story().save());
                    assertEquals(reference.hostState(), played.hostState());
                }
            } else if (kind < 3) {
                Value value = Value.of(random.nextInt(9));
                played.write(new HostWrite("tide", null, value, kind == 1));
                reference.write(new HostWrite("tide", null, value, kind == 1));
            } else if (kind < 8 || options.isEmpty()) {
                Duration elapsed = Duration.ofNanos(random.nextInt(900_000_000));
                played.advanceRealTime(elapsed);
                reference.advanceRealTime(elapsed);
            } else {
                int index = random.nextInt(options.size());
                beforePicks.push(new Recording.Moment(reference.story().save(), reference.hostState()));
                commands.choose(options.get(index));
                reference.choose(reference.offer().options().get(index));
            }
            played.settle();
            reference.settle();
        }
        assertTrue(undone > 10);
    }

    @Test
    void replaysSwitchesAndDepartures() {
        String source = withVariables(1000, "-> DONE\n=== guest\n#@player\n- (top)\n+ [Again] -> top\n");
        Players players = Players.parse("Ann,Bob,Cy");
        Story story = players.join(InkCompiler.compileText(source).program().start(1));
        Playthrough played = new Playthrough(story, players, new SilentView(), Budget.UNLIMITED);
        SaveCommands commands = new SaveCommands(played, new SilentView());
        played.settle();
        commands.choose(played.offer().options().get(0));
        played.settle();
        played.leave();
        played.switchTo("Cy");
        played.settle();
        String before = story.save();
        commands.choose(played.offer().options().get(0));
        played.settle();
        played.leave();

        commands.undo();
        assertEquals(new Players(List.of("Bob", "Cy"), "Cy", true), played.players());
        assertEquals(before, story.save());
        commands.undo();
        assertEquals(players, played.players());
    }

    @Test
    void picksInALargeStorySeldomSaveIt() {
        Playthrough played = start(withVariables(5000, "- (top)\n+ [Again] -> top\n"));
        SaveCommands commands = new SaveCommands(played, new SilentView());
        for (int pick = 0; pick < 2000; pick++) {
            commands.choose(played.offer().options().get(0));
            played.settle();
        }
        assertTrue(saves > 1 && saves < 10, saves + " saves");
    }
}
