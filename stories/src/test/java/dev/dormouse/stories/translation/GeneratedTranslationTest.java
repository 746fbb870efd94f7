package dev.dormouse.stories.translation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Story;
import dev.dormouse.stories.wakes.Coverage;
import dev.dormouse.stories.wakes.Seeded;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import dev.dormouse.stories.wakes.scenario.Host;
import dev.dormouse.stories.wakes.scenario.Scenario;
import dev.dormouse.stories.wakes.scenario.Scenarios;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** The law of translation on generated worlds: the language changes before every command, and nothing else does. */
class GeneratedTranslationTest {
    @Property(tries = 150)
    @AddLifecycleHook(Seeded.class)
    void logicNeverSeesATranslation(@ForAll(supplier = Scenarios.class) Scenario scenario) {
        Random random = new Random(scenario.source().hashCode());
        Compilation source = InkCompiler.compileText(scenario.source());
        Host plain = Host.start(source.program());
        Host translated = Host.start(Translated.of(source, Translators.compile(scenario.source()), random));
        boolean differed = false;
        for (String command : scenario.script()) {
            String language = Translated.anyLanguage(random);
            translated.story().setLanguage(language);
            CommandOutcome expected = plain.play(command);
            CommandOutcome actual = translated.play(command);

            differed |= !expected.events().equals(actual.events());
            if (language.equals("pseudo") || language.equals(Translated.SCRAMBLED)) {
                assertEquals(withoutTexts(expected.events()), withoutTexts(actual.events()), command);
            } else {
                assertEquals(
                        expected.events(),
                        actual.events().stream().map(Translators::decipher).toList(),
                        command);
            }
            assertEquals(expected.cells(), actual.cells(), command);
            assertEquals(expected.wakes(), actual.wakes(), command);
            assertEquals(flows(expected), flows(actual), command);
            assertEquals(save(plain.story()), save(translated.story()), command);
        }
        Coverage.require("some text was translated", differed, 50);
    }

    private static List<String> withoutTexts(List<String> events) {
        return events.stream()
                .map(event -> event.replaceFirst("(?s)^((line|offers|now offers|refused) \\S+|called) .*", "$1"))
                .toList();
    }

    private static List<String> flows(CommandOutcome outcome) {
        return outcome.flows().stream()
                .map(flow -> flow.name()
                        + flow.status()
                        + flow.cells()
                        + flow.choices().stream()
                                .map(choice -> choice.substring(choice.lastIndexOf('@')))
                                .toList())
                .toList();
    }

    private static String save(Story story) {
        try {
            return story.save();
        } catch (IllegalStateException waitsForTheHost) {
            return "no save";
        }
    }
}
