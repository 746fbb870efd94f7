package dev.dormouse.stories.language;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.conformance.Driver;
import dev.dormouse.stories.language.TestScript.Directive;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Does to a story what its script says, and notes all that happens in the script's own terms. */
final class ScriptRunner {
    private final Story story;
    private final Driver driver;
    private final List<Directive> happened = new ArrayList<>();

    private ScriptRunner(Story story, Driver driver) {
        this.story = story;
        this.driver = driver;
    }

    static List<Directive> of(Program program, TestScript script, Driver driver) {
        List<Directive> seeds = script.only("seed");
        ScriptRunner runner = new ScriptRunner(
                program.start(
                        seeds.isEmpty() ? 0 : Integer.parseInt(seeds.get(0).text())),
                driver);
        runner.happened.addAll(seeds);
        runner.settle();
        for (Directive action : script.only("pick", "tick", "set", "join")) {
            runner.act(action);
            runner.settle();
        }
        return runner.happened;
    }

    private void act(Directive action) {
        happened.add(action);
        String text = action.text();
        switch (action.kind()) {
            case "pick" -> story.flow(action.flow()).orElseThrow().choose(Integer.parseInt(text) - 1);
            case "tick" -> story.advance(Duration.ofMillis(Math.round(Double.parseDouble(text) * 1000)));
            case "set" -> story.queue(text.split(" = ", 2)[0], Value.of(Integer.parseInt(text.split(" = ", 2)[1])));
            default -> {
                story.addPlayer(text);
                story.setPlayerCount((int) happened.stream()
                        .filter(directive -> directive.kind().equals("join"))
                        .count());
            }
        }
    }

    private void settle() {
        try {
            driver.run(story, line -> note("expect", line.flow(), line.text(), line.tags()));
        } catch (StoryException stopped) {
            happened.add(new Directive(
                    "fault",
                    stopped.fault().flow(),
                    stopped.fault().code() + " on line "
                            + stopped.fault().location().line()));
        }
        for (Flow flow : story.flows()) {
            for (Choice choice : flow.choices()) {
                note("choice", flow, choice.text(), choice.tags());
            }
        }
    }

    private void note(String kind, Flow flow, String text, List<String> tags) {
        StringBuilder said = new StringBuilder(text);
        tags.forEach(tag -> said.append(" # ").append(tag));
        happened.add(new Directive(kind, flow.name(), said.toString()));
    }
}
