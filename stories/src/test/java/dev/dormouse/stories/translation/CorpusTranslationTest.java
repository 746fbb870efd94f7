package dev.dormouse.stories.translation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.load.SourceEditor;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.units.IdWriter;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.vm.Wording;
import dev.dormouse.stories.conformance.Corpus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The law of translation, and what {@code --write-ids} must keep, on the corpus and on our own stories. */
class CorpusTranslationTest {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    private static final int ROUNDS = 30;

    private interface Check {
        void run(Path file, Compilation source, SourceStory story) throws IOException;
    }

    private static Stream<Path> ownStories() throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve("stories/ink"))) {
            return files
                    .filter(file -> file.toString().endsWith(".ink") && !file.endsWith("dormouse.ink"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    private static Stream<Path> corpus() {
        return Corpus.cases().stream()
                .map(folder -> folder.resolve("story.ink"))
                .filter(Files::exists);
    }

    private static Stream<DynamicTest> each(Stream<Path> files, Check check) {
        return files.map(file -> dynamicTest(file.getParent().getFileName() + "/" + file.getFileName(), () -> {
            SourceStory story = SourceStory.compile(
                    file.getFileName().toString(), SourceResolver.folder(file.getParent()), new Diagnostics());
            Compilation source = InkCompiler.compile(file);
            assertEquals(source.succeeded(), story != null);
            if (story != null) {
                check.run(file, source, story);
            }
        }));
    }

    @TestFactory
    Stream<DynamicTest> theCorpusIsTheSameInEveryLanguage() {
        return each(corpus(), CorpusTranslationTest::checkLaw);
    }

    @TestFactory
    Stream<DynamicTest> ourStoriesAreTheSameInEveryLanguage() throws IOException {
        return each(ownStories(), CorpusTranslationTest::checkLaw);
    }

    private static void checkLaw(Path file, Compilation source, SourceStory story) {
        Random random = new Random(1);
        LoadedProgram translated = (LoadedProgram) Translated.of(source, story, random);
        for (int seed = 0; seed < 2; seed++) {
            List<String> expected = play(source.program(), seed, (said, wording) -> said.apply(""), unused -> {}, true);
            List<String> actual = play(
                    translated,
                    seed,
                    (said, wording) -> {
                        checkEveryLanguage(said, wording, translated);
                        return said.apply("");
                    },
                    playing -> playing.setLanguage(Translated.anyLanguage(random)),
                    true);
            assertEquals(expected, actual);
        }
    }

    private static void checkEveryLanguage(Function<String, String> said, Wording wording, LoadedProgram program) {
        assertEquals(said.apply(""), said.apply(Translated.SAME));
        assertEquals(words(said.apply("")), words(Translators.decipher(said.apply(Translated.CIPHER))));
        Wording stored = Wording.fromBytes(program.executable(), wording.toBytes());
        assertEquals(wording.ids(), stored.ids());
        for (String language : Translated.ALL) {
            assertEquals(said.apply(language), stored.in(Language.find(program.translations(), language)));
        }
    }

    /** Ink keeps a run of spaces in a choice, and a file does not keep one at the end of a unit. */
    private static String words(String text) {
        return text.replaceAll("[ \t]+", " ");
    }

    @TestFactory
    Stream<DynamicTest> pseudoLeavesNoProseUntranslated() throws IOException {
        return each(ownStories(), CorpusTranslationTest::checkPseudo);
    }

    @TestFactory
    Stream<DynamicTest> pseudoLeavesNoProseOfTheInterceptUntranslated() {
        return each(
                corpus().filter(file -> file.getParent().endsWith("the-intercept")),
                CorpusTranslationTest::checkPseudo);
    }

    private static void checkPseudo(Path file, Compilation source, SourceStory story) {
        List<String> texts = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            play(
                    source.program(),
                    seed,
                    (said, wording) -> {
                        texts.add(said.apply("pseudo"));
                        return "";
                    },
                    playing -> playing.setLanguage("pseudo"),
                    false);
        }
        assertFalse(texts.isEmpty());
        assertEquals(
                List.of(),
                texts.stream()
                        .filter(text -> text.replaceAll("</?\\w+>|&\\w+;", "").matches("(?s).*[A-Za-z].*"))
                        .distinct()
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> writingIdsChangesNoTextAndNoId() throws IOException {
        return each(Stream.concat(ownStories(), corpus()), (file, source, story) -> {
            List<Edit> edits = IdWriter.insertions(story.units());
            SourceResolver folder = SourceResolver.folder(file.getParent());
            SourceResolver edited = name -> new ByteArrayInputStream(SourceEditor.insert(
                    folder.open(name).readAllBytes(),
                    edits.stream()
                            .filter(edit -> edit.span().file().name().equals(name))
                            .sorted(Comparator.comparingInt(edit -> edit.span().start()))
                            .toList()));
            Diagnostics diagnostics = new Diagnostics();
            SourceStory after = SourceStory.compile(file.getFileName().toString(), edited, diagnostics);
            assertTrue(after != null, () -> diagnostics.all().get(0).render());

            assertEquals(idsAndTexts(story), idsAndTexts(after));
            assertEquals(
                    List.of(),
                    IdWriter.insertions(after.units()).stream()
                            .map(edit -> edit.span().toString())
                            .toList());
            // In ink, the order of a shuffle depends on how many things stand before it.
            if (!shuffles(story.program())) {
                assertEquals(texts(story.program()), texts(after.program()));
            }
        });
    }

    private static List<String> idsAndTexts(SourceStory story) {
        return story.units().all().stream()
                .map(unit -> unit.id() + " " + unit.text())
                .toList();
    }

    private static boolean shuffles(LoadedProgram program) {
        for (int at = 0;
                at < program.bytecode().code().length;
                at = program.bytecode().next(at)) {
            if (program.bytecode().opcodeAt(at) == Opcode.SHUFFLE) {
                return true;
            }
        }
        return false;
    }

    private static List<String> texts(Program program) {
        List<String> texts = new ArrayList<>();
        play(program, 0, (said, wording) -> String.valueOf(texts.add(said.apply(""))), unused -> {}, false);
        return texts;
    }

    private interface Reader {
        String read(Function<String, String> textIn, Wording wording);
    }

    /** Plays at random for two players. An even seed reads line by line first. With saves, each is loaded back. */
    private static List<String> play(Program program, int seed, Reader reader, Consumer<Story> meddle, boolean saves) {
        List<String> events = new ArrayList<>();
        Random random = new Random(seed);
        Story story = program.start(seed);
        Consumer<Line> onLine = line -> {
            events.add(reader.read(line::text, ((Wording.Holder) line).wording()) + line.tags() + line.ids());
            assertEquals(line.text(story.language()), line.text());
        };
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                onLine.accept(line);
            }

            @Override
            public void onFault(Fault fault) {
                events.add(fault.code());
            }
        });
        story.addPlayer("Ωα");
        story.addPlayer("Ωβ");
        story.setPlayerCount(2);
        for (int round = 0; round < ROUNDS && story.stats().flows() > 0; round++) {
            meddle.accept(story);
            try {
                for (Line line; seed % 2 == 0 && events.size() < 5000 && (line = story.nextLine()) != null; ) {
                    onLine.accept(line);
                    meddle.accept(story);
                }
            } catch (StoryException e) {
                events.add(e.fault().code());
            }
            story.tick(Duration.ofSeconds(random.nextInt(8)));
            if (saves) {
                String save = story.save();
                events.add(save);
                story.load(save);
            }
            for (Flow flow : story.flows()) {
                List<Choice> choices = flow.choices();
                for (Choice choice : choices) {
                    events.add(reader.read(choice::text, ((Wording.Holder) choice).wording())
                            + choice.tags()
                            + choice.ids());
                }
                if (!choices.isEmpty()) {
                    flow.choose(random.nextInt(choices.size()));
                }
            }
        }
        return events;
    }
}
