package dev.dormouse.stories.bench;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The waits that games have, each with what the game does before every tick. Each flow has its own {@code id}. */
enum WaitShape {
    THRESHOLD("`minute >= id`", Waiter.SLEEP, "minute >= id", queue("minute")),
    DEADLINE("`NOW() >= deadline`", Waiter.SLEEP, "NOW() >= 2000000000 - id", (story, tick) -> {}),
    CALLED("`called == id`", Waiter.SLEEP, "called == id", queue("called")),
    NAME(
            "`shouted == own_name`",
            Waiter.SLEEP,
            "shouted == \"guard \" + id",
            (story, tick) -> story.queue("shouted", Value.of(tick % 2 == 0 ? "cook" : "maid"))),
    ITEM("`bag ? own_item`", Waiter.SLEEP, "bag ? Items(id % 100 + 3)", WaitShape::repack),
    GATED(
            "`quiet && busy > id`, with `quiet` false",
            Waiter.SLEEP,
            "quiet && busy > id",
            (story, tick) -> story.queue("busy", Value.of(tick % 2 * Integer.MAX_VALUE))),
    CALL("`not early(id * 2)`, through a function", Waiter.SLEEP, "not early(id * 2)", queue("minute")),
    CHOICE("A live choice, `{minute >= id}`", Waiter.CHOICE, "minute >= id", queue("minute")),
    POLICY("A policy, `minute >= id`", Waiter.POLICY, "minute >= id", queue("minute")),
    INTERRUPT("An armed interrupt, `minute >= id`", Waiter.INTERRUPT, "minute >= id", queue("minute")),
    TABLE(
            "`GET(trust, id) > 0`, while another key is written",
            Waiter.SLEEP,
            "GET(trust, id) > 0",
            (story, tick) -> story.queue("trust", Value.of(-1), Value.of(tick))),
    BEST("`CHOOSE_BEST` with no open choice", Waiter.BEST, "minute >= id", queue("minute")),
    SKIP(
            "`fastForward` by a minute, in place of the tick",
            Waiter.SLEEP,
            "NOW() >= 1000000.5 * 1000000.5 + id",
            (story, tick) -> {}),
    SET(
            "`set` on a variable that nobody reads",
            Waiter.SLEEP,
            "minute >= id",
            (story, tick) -> story.set("unread", Value.of(tick))),
    HOST_CALL(
            "`call` on a pure function",
            Waiter.SLEEP,
            "minute >= id",
            (story, tick) -> story.main().call("early", Value.of(tick))),
    LOCK(
            "One lock, freed once a tick: one flow takes a turn",
            Waiter.LOCK,
            "not locked",
            (story, tick) -> story.queue("locked", Value.of(false)));

    /** The body of the knot that each flow starts at. */
    private enum Waiter {
        SLEEP("~ SLEEP_UNTIL(CONDITION)\n-> DONE"),
        CHOICE("+ {CONDITION} [Go] -> DONE"),
        POLICY("-> DONE"),
        INTERRUPT("~ INTERRUPT_WHEN(CONDITION, -> react)\n~ SLEEP_UNTIL(quiet)\n-> DONE"),
        BEST("~ CHOOSE_BEST()\n+ {CONDITION} [Go] -> DONE"),
        LOCK("~ SLEEP_UNTIL(CONDITION)\n~ locked = true\n-> guard(id)");

        final String body;

        Waiter(String body) {
            this.body = body;
        }
    }

    private static final String STORY = """
            LIST Items = ITEMS
            VAR bag = ()
            VAR minute = -1
            VAR called = -1
            VAR shouted = ""
            VAR quiet = false
            VAR busy = 0
            VAR unread = 0
            VAR locked = true
            #@table
            VAR trust = 0
            -> DONE
            === guard(id) ===
            BODY
            === react ===
            -> DONE
            === function ready(id) ===
            ~ return CONDITION
            === function early(time) ===
            ~ return minute < time
            """;

    final String title;

    private final Waiter waiter;
    private final String condition;

    @SuppressWarnings("ImmutableEnumChecker") // These functions hold no state.
    private final ObjIntConsumer<Story> beforeTick;

    WaitShape(String title, Waiter waiter, String condition, ObjIntConsumer<Story> beforeTick) {
        this.title = title;
        this.waiter = waiter;
        this.condition = condition;
        this.beforeTick = beforeTick;
    }

    /** A new value in every tick, all of them below every flow's. */
    private static ObjIntConsumer<Story> queue(String variable) {
        return (story, tick) -> story.queue(variable, Value.of(-1 - tick));
    }

    private static void repack(Story story, int tick) {
        story.queue("bag", story.program().list(tick % 2 == 0 ? "item_1" : "item_2"));
    }

    static Optional<WaitShape> ofStory(String story) {
        return Arrays.stream(values())
                .filter(shape -> shape.story().equals(story))
                .findFirst();
    }

    String story() {
        return "wait_" + name().toLowerCase(Locale.ROOT);
    }

    String source() {
        return source(waiter.body);
    }

    /** Plain ink can neither sleep nor tell the time, so each flow waits at a choice while the game polls {@code ready}. */
    String peerSource() {
        return source("+ [wake] -> DONE")
                .replace("NOW()", "minute")
                .replace("GET(trust, id)", "trust")
                .replace("#@table\n", "");
    }

    private String source(String body) {
        String items = IntStream.rangeClosed(1, 102).mapToObj(i -> "item_" + i).collect(Collectors.joining(", "));
        return STORY.replace("ITEMS", items).replace("BODY", body).replace("CONDITION", condition);
    }

    Work prepare(Program program, int flows) {
        Story story = program.start(0);
        story.enableLiveChoices();
        for (int id = 0; id < flows; id++) {
            Flow flow = story.spawn("guard", Value.of(id));
            if (waiter == Waiter.POLICY) {
                flow.setPolicy(new Policy(Policy.Kind.PERSISTENT, "ready", List.of(Value.of(id)), "react"));
            }
        }
        story.tick(Duration.ZERO);
        story.tick(Duration.ZERO);
        int turns = waiter == Waiter.LOCK ? 1 : 0;
        Duration frame = Duration.ofMillis(1);
        Duration minute = Duration.ofMinutes(1);
        int[] tick = {0};
        return new Work(
                sink -> {
                    tick[0] = (tick[0] + 1) % 1_000_000;
                    beforeTick.accept(story, tick[0]);
                    if ((this == SKIP ? story.fastForward(minute) : story.tick(frame)) != turns) {
                        throw new IllegalStateException(this + " did not run " + turns + " turns");
                    }
                },
                sink -> sink.line(story.flows().stream()
                                .filter(flow -> flow.choices().isEmpty())
                                .count() + " wait"));
    }
}
