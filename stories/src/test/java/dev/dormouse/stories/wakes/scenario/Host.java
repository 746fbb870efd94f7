package dev.dormouse.stories.wakes.scenario;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.internal.vm.Externals.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Plays a script on a {@link Story}. A command names a flow by a number, modulo the number of flows that the command
 * applies to, and does nothing if there are none. So any script fits any story that has the names in it.
 */
public final class Host {
    /** The players whom a script may add. */
    public static final List<String> PLAYERS = List.of("pat", "sam");

    /** What {@code meddle(n)} does in the middle of a turn. */
    private static final List<List<String>> MID_TURN_COMMANDS = List.of(
            List.of("set a 1", "ring 2"), List.of("queue b 2", "pick 0 0"), List.of("local 1 mine 1", "spawn ann"));

    public final Game game = new Game(this::meddle, this::digest);

    private final Reactions reactions = new Reactions(this::react);
    private final Transcript transcript = new Transcript(reactions);
    private final int flowLimit;

    /** The flow that the running callback is about, which a command calls {@code self}. */
    private Flow self;

    private String observed;
    private Story story;
    private Flow reading;
    private Consumer<Line> afterEachLine = line -> {};
    private int flowCommands;

    public Host(Story story, Limits limits) {
        flowLimit = limits.flows();
        moveTo(story);
    }

    public static Host start(Program program) {
        return new Host(program.start(Scenario.SEED, Scenario.LIMITS), Scenario.LIMITS);
    }

    public Story story() {
        return story;
    }

    /** Carries on with another story of the same program, to which it binds its externals and its listener. */
    public void moveTo(Story newStory) {
        story = newStory;
        story.setListener(transcript);
        game.connect(story);
        if (observed != null) {
            story.observe(observed, transcript::onChange);
        }
    }

    /** Sets a callback for each line that {@link Flow#nextLine} gives, called before the story runs on. */
    public void afterEachLine(Consumer<Line> listener) {
        afterEachLine = listener;
    }

    /** How often it has changed what a flow waits on, other than through the shared world. */
    public int flowCommands() {
        return flowCommands;
    }

    /** A hash of the shared world and of the local cells of the flow that is being read. */
    public String digest() {
        int own = reading == null ? 0 : CellReader.cells(reading).hashCode();
        return "§" + Integer.toHexString(CellReader.cells(story).hashCode() + own);
    }

    public CommandOutcome play(String command) {
        try {
            perform(command);
        } catch (Reactions.GameException | Reactions.GameError thrown) {
            transcript.add("caught: " + thrown.getMessage());
        }
        return CommandOutcome.of(story, transcript.take());
    }

    private void react(String command, Flow subject) {
        transcript.add("reacts: " + command);
        self = subject;
        try {
            perform(command);
        } catch (IllegalStateException refusal) {
            if (!refusal.getMessage().contains("in the middle of its turn")) {
                throw refusal;
            }
            transcript.add("not in its own turn");
        }
    }

    private Budget budget(Command command) {
        Budget budget = command.budget();
        return (turns, steps) -> {
            reactions.fire("budget", null);
            return budget.isSpent(turns, steps);
        };
    }

    private void meddle(int how) {
        transcript.add("meddle " + how + " among " + story.stats().flows() + " flows");
        MID_TURN_COMMANDS.get(how).forEach(this::perform);
        reactions.fire("external", null);
    }

    private void perform(String line) {
        Command command = new Command(line, story.program());
        String verb = command.word();
        switch (verb) {
            case "tick" -> transcript.add("turns " + story.tick(command.millis(), budget(command)));
            case "advance" -> story.advance(command.millis());
            case "pass" -> story.runWakePass();
            case "batch" -> transcript.add("turns " + story.runBatch(budget(command)));
            case "set" -> story.set(command.word(), command.value());
            case "queue" -> story.queue(command.word(), command.value());
            case "enter" -> story.set(command.word(), command.value(), command.value());
            case "book" -> story.queue(command.word(), command.value(), command.value());
            case "wait" -> transcript.add("turns " + story.fastForward(command.millis()));
            case "leave" -> story.removePlayer(command.word());
            case "players" -> story.setPlayerCount(command.number());
            case "live" -> {
                flowCommands++;
                story.enableLiveChoices();
            }
            case "on" -> reactions.arm(command.word(), command.rest());
            case "observe" -> {
                if (observed == null) {
                    observed = command.word();
                    story.observe(observed, transcript::onChange);
                }
            }
            case "post" -> game.post(command.number(), command.number());
            case "move" -> game.moveGauge(command.number());
            case "ring" -> game.ringBell(command.number());
            case "answer" -> game.answer(command.number());
            case "bind" -> game.rebindGauge(mode(line.substring(line.lastIndexOf(' ') + 1)));
            case "spawn", "hire", "join" -> start(verb, command);
            case "line", "lines", "turn" -> flows(command, Host::isReadable).forEach(flow -> read(verb, flow));
            case "pick" -> pick(flows(command, flow -> !flow.choices().isEmpty()), command.number());
            case "look" -> story.flows().forEach(Host::inspect);
            default ->
                flows(command, flow -> hasRoom() || !flow.status().isFinished())
                        .forEach(flow -> commandFlow(verb, flow, command));
        }
    }

    private static void pick(List<Flow> flows, int index) {
        flows.forEach(flow -> flow.choose(index % flow.choices().size()));
    }

    private static Mode mode(String binding) {
        return binding.equals("unbound") ? null : Mode.valueOf(binding.toUpperCase(Locale.ROOT));
    }

    private static boolean isReadable(Flow flow) {
        return flow.status() == Flow.Status.RUNNABLE || flow.status() == Flow.Status.AWAITING;
    }

    private boolean hasRoom() {
        return story.stats().flows() < flowLimit;
    }

    /**
     * The applicable flow that the next word selects, or {@code all} of them. {@code main} counts even once finished.
     */
    private List<Flow> flows(Command command, Predicate<Flow> suits) {
        List<Flow> flows = new ArrayList<>(story.flows());
        if (story.main().status().isFinished()) {
            flows.add(0, story.main());
        }
        flows.removeIf(suits.negate());
        String which = command.word();
        if (which.equals("self")) {
            return self != null && suits.test(self) ? List.of(self) : List.of();
        }
        return which.equals("all") || flows.isEmpty()
                ? flows
                : List.of(flows.get(which.equals("last") ? flows.size() - 1 : Integer.parseInt(which) % flows.size()));
    }

    private void start(String verb, Command command) {
        if (!hasRoom()) {
            return;
        }
        if (verb.equals("join")) {
            story.addPlayer(command.word());
        } else if (verb.equals("spawn")) {
            story.spawn(command.word(), command.values());
        } else if (story.flows().stream().noneMatch(flow -> flow.name().equals("hand"))) {
            story.spawnNamed("hand", command.word(), command.values());
        }
    }

    /** One line; a whole turn line by line; or a whole turn at once. */
    private void read(String verb, Flow flow) {
        reading = flow;
        if (verb.equals("turn")) {
            flow.nextLines(transcript::onLine);
        } else {
            for (Line line = flow.nextLine(); line != null; line = verb.equals("lines") ? flow.nextLine() : null) {
                transcript.onLine(line);
                afterEachLine.accept(line);
            }
        }
        reading = null;
    }

    private static void inspect(Flow flow) {
        flow.location();
        flow.waits();
    }

    private void commandFlow(String verb, Flow flow, Command command) {
        flowCommands++;
        switch (verb) {
            case "local" -> flow.set(command.word(), command.value());
            case "call" -> call(flow, command);
            case "jump" -> flow.jumpTo(command.word(), command.values());
            case "stop" -> flow.stop();
            case "cancel" -> flow.cancelPolicy();
            case "policy" ->
                flow.setPolicy(new Policy(
                        Policy.Kind.valueOf(command.word()), command.word(), List.of(command.value()), command.word()));
            default -> throw new IllegalArgumentException("a script has no command `" + verb + "`");
        }
    }

    private void call(Flow flow, Command command) {
        try {
            transcript.add("called " + flow.call(command.word(), command.values()));
        } catch (StoryException e) {
            transcript.onFault(e.fault());
        }
    }
}
