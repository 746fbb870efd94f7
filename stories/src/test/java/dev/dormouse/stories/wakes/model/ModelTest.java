package dev.dormouse.stories.wakes.model;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.wakes.Coverage;
import dev.dormouse.stories.wakes.PropertyViolation;
import dev.dormouse.stories.wakes.Seeded;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * The reference scheduler borrows the runtime's code to judge a choice, and to learn what a policy read. This model
 * borrows nothing: it works both out from the story's text, and watches the story through the public API.
 */
class ModelTest {
    public static final class Stories extends Scenarios {
        public Stories() {
            super("/wakes/model.grammar");
        }
    }

    private final ModelChooser[] choosers = new ModelChooser[2];
    private final Flow[] flows = new Flow[2];
    private List<String> source;
    private ModelWorld world;
    private ModelPolicy policy;
    private Story story;
    private Signal signal;
    private Flow idler;
    private int reactions;

    @Property(tries = 600)
    @AddLifecycleHook(Seeded.class)
    void choicesAndPoliciesDoWhatTheManualSays(@ForAll(supplier = Stories.class) Scenario scenario) {
        start(scenario);
        boolean menuChanged = false;
        boolean wokeAgain = false;
        for (String command : scenario.script()) {
            String before = expected();
            perform(command.split(" ", -1));
            PropertyViolation.unless(
                    expected().equals(actual()),
                    () -> "`" + command + "` should give\n" + expected() + "\nbut gave\n" + actual());
            menuChanged |= command.equals("pass")
                    && !before.split(";", -1)[0].equals(expected().split(";", -1)[0]);
            wokeAgain |= policy.wakes > 1;
        }
        Coverage.require("a pass changes a menu", menuChanged, 40);
        Coverage.require("a policy wakes again", wokeAgain, 10);
    }

    private void start(Scenario scenario) {
        source = scenario.source().lines().toList();
        world = new ModelWorld();
        story = scenario.compile().start(Scenario.SEED);
        story.enableLiveChoices();
        signal = story.newSignal();
        story.bindQuery(
                "guards", arguments -> Value.of(world.guards[arguments.get(0).asInt() % 2]), signal);
        idler = story.spawn("react");
        idler.nextLines(line -> {});
        Arrays.fill(choosers, null);
    }

    private void perform(String[] words) {
        switch (words[0]) {
            case "ask", "pick", "turn" -> choose(words[0], Integer.parseInt(words[1]), words);
            case "policy" -> setPolicy(words[1], Integer.parseInt(words[2]));
            case "react" -> {
                policy.turn();
                idler.nextLines(line -> reactions++);
            }
            case "pass" -> {
                policy.pass();
                Arrays.stream(choosers).filter(Objects::nonNull).forEach(ModelChooser::pass);
                story.runWakePass();
            }
            default -> change(words);
        }
    }

    private void choose(String verb, int who, String[] words) {
        if (verb.equals("ask")) {
            if (choosers[who] != null) {
                flows[who].stop();
            }
            choosers[who] = new ModelChooser(source, world);
            flows[who] = story.spawn("ask");
            flows[who].nextLines(line -> {});
        } else if (verb.equals("turn")) {
            choosers[who].turn();
            flows[who].nextLines(line -> {});
        } else if (!choosers[who].shown.isEmpty()) {
            int index = Integer.parseInt(words[2]) % choosers[who].shown.size();
            choosers[who].pick(index);
            flows[who].choose(index);
        }
    }

    private void setPolicy(String kind, int argument) {
        String condition =
                source.get(source.indexOf("=== function due(t) ===") + 1).substring("~ return".length());
        policy = new ModelPolicy(kind, () -> new Expression(condition, world, argument, 0));
        reactions = 0;
        idler.setPolicy(new Policy(Policy.Kind.valueOf(kind), "due", List.of(Value.of(argument)), "react"));
    }

    private void change(String[] words) {
        switch (words[0]) {
            case "set" -> {
                int value = Integer.parseInt(words[2]);
                world.a = words[1].equals("a") ? value : world.a;
                world.b = words[1].equals("b") ? value : world.b;
                story.set(words[1], Value.of(value));
            }
            case "post" -> {
                world.guards[Integer.parseInt(words[1])] = Integer.parseInt(words[2]);
                signal.raise();
            }
            case "swap" -> {
                int first = world.guards[0];
                world.guards[0] = world.guards[1];
                world.guards[1] = first;
                signal.raise();
            }
            case "repack" -> {
                world.bag.add(words[1]);
                idler.call("repack", story.program().list(words[1]));
            }
            case "toggle" -> {
                if (!world.bag.remove(words[1])) {
                    world.bag.add(words[1]);
                }
                story.set("bag", story.program().list(world.bag.toArray(String[]::new)));
            }
            case "rule" -> {
                world.ruleIsFickle = words[1].equals("fickle");
                story.set("rule", Value.divert(words[1]));
            }
            default -> throw new IllegalArgumentException("there is no command " + words[0]);
        }
    }

    private String expected() {
        List<String> menus = new ArrayList<>();
        for (ModelChooser chooser : choosers) {
            if (chooser != null) {
                menus.add((chooser.isOver() ? "DONE" : chooser.runnable ? "RUNNABLE" : "CHOOSING") + chooser.shown);
            }
        }
        return policy == null ? "" : menus + "; b " + world.b + ", due " + policy.runnable + ", wakes " + policy.wakes;
    }

    private String actual() {
        List<String> menus = new ArrayList<>();
        for (int who = 0; who < choosers.length; who++) {
            if (choosers[who] != null) {
                List<Integer> lines = flows[who].choices().stream()
                        .map(choice -> choice.location().line())
                        .toList();
                menus.add(flows[who].status().name() + lines);
            }
        }
        return menus + "; b " + story.get("b") + ", due " + (idler.status() == Flow.Status.RUNNABLE) + ", wakes "
                + reactions;
    }
}
