package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.conformance.Corpus;
import dev.dormouse.stories.conformance.Form;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Plays each recorded story twice: straight through, and moving to a fresh runtime by a save after every line and pick.
 */
class CorpusSaveTest {
    private static final int MAX_ACTIONS = 50;

    /** Cuts short the stories that are written to run for a long time. */
    private static final Limits LIMITS = Limits.defaults().withStepsPerTurn(20_000);

    @TestFactory
    Stream<DynamicTest> aSaveAfterAnyLineGivesTheSameFuture() {
        return Corpus.cases().stream().map(folder -> dynamicTest(Corpus.nameOf(folder), () -> check(folder)));
    }

    @Test
    void twinsAreToldApartInTheOtherForm() throws IOException {
        check(Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/inksaves/twins"));
    }

    private static void check(Path folder) throws IOException {
        Path source = folder.resolve("story.ink");
        List<Program> programs = new ArrayList<>();
        if (Form.SOURCE.existsFor(source) && InkCompiler.compile(source).succeeded()) {
            programs.add(Form.SOURCE.load(source));
        }
        if (Form.INK_JSON.existsFor(source)) {
            programs.add(Form.INK_JSON.load(source));
        }
        for (Program program : programs) {
            assertEquals(play(program, story -> story), play(program, story -> reload(story, program)));
        }
        if (programs.size() == 2) {
            checkAcrossForms(programs.get(0), programs.get(1));
            checkAcrossForms(programs.get(1), programs.get(0));
        }
    }

    /** The save that is made after each line and pick is loaded by the other form, whose own save is then loaded by the first. */
    private static void checkAcrossForms(Program first, Program second) {
        UnaryOperator<Story> swap = story -> {
            Story other = start(story.program() == first ? second : first);
            assertEquals(List.of(), other.load(story.save()).notes());
            return other;
        };
        assertEquals(play(first, story -> story), play(first, swap));
    }

    private static Story reload(Story story, Program program) {
        String save = story.save();
        Story fresh = start(program);
        assertEquals(new LoadReport(false, List.of()), fresh.load(save));
        assertEquals(save, fresh.save());
        return fresh;
    }

    private static Story start(Program program) {
        Story story = program.start(7, LIMITS);
        story.setListener(new StoryListener() {
            @Override
            public void onFault(Fault fault) {}
        });
        for (Program.ExternalDeclaration external : program.externals()) {
            if (!external.hasFallback()) {
                story.bind(external.name(), arguments -> Value.of(1));
            }
        }
        return story;
    }

    private static List<String> play(Program program, UnaryOperator<Story> afterEachAction) {
        List<String> transcript = new ArrayList<>();
        Random picks = new Random(1);
        Story story = start(program);
        for (int action = 0; action < MAX_ACTIONS && !story.main().status().isFinished(); action++) {
            story = afterEachAction.apply(story);
            if (story.choices().isEmpty()) {
                Line line = story.nextLine();
                transcript.add(line == null ? story.main().status().name() : line.text() + line.tags());
            } else {
                story.choices().forEach(choice -> transcript.add("* " + choice.text() + choice.tags()));
                story.choose(picks.nextInt(story.choices().size()));
            }
        }
        story = afterEachAction.apply(story);
        for (Program.Variable variable : program.variables()) {
            transcript.add(variable.name() + " = " + story.main().get(variable.name()));
        }
        transcript.sort(Comparator.comparing(entry -> entry.contains(" = ") ? entry : ""));
        return transcript;
    }
}
