package dev.dormouse.stories.inksaves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.stories.conformance.Form;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a game can have done on ink besides reading and picking, and the ways in which its save reaches Dormouse. */
class InkSaveTest {
    private static final LoadReport EXACT = new LoadReport(false, List.of());
    private static final List<String> FROM_THE_STALL =
            List.of("It is shut.", "Gulls wheel.", "* Fish", "* Swim", "* Sail");

    @ParameterizedTest
    @EnumSource
    void namedFlowsGoOnWhereEachWas(Form form) throws Exception {
        var peer = BladeInk.open(Harbour.FOLDER);
        peer.Continue();
        peer.Continue();
        peer.switchFlow("over");
        peer.choosePathString("greet", true, new Object[] {"Eve", 0});
        peer.continueMaximally();
        peer.chooseChoiceIndex(0);
        peer.continueMaximally();
        peer.switchFlow("waiting");
        peer.choosePathString("greet", true, new Object[] {"Ada", 1});
        peer.continueMaximally();
        peer.switchFlow("unstarted");
        peer.switchFlow("jumped");
        peer.choosePathString("greet", true, new Object[] {"Bo", 2.5f});

        Story story = form.load(Harbour.FOLDER.resolve("story.ink")).start(0);
        assertEquals(EXACT, story.load(peer.getState().toJson()));
        assertEquals(
                List.of("jumped", "main", "unstarted", "waiting"),
                story.flows().stream().map(Flow::name).sorted().toList());
        assertEquals(FROM_THE_STALL, Harbour.read(story.main()));
        assertEquals(
                List.of("Hello, Bo, 2.5 times, visit 3.", "Anything else?", "* Nod"),
                Harbour.read(story.flow("jumped").orElseThrow()));
        Flow waiting = story.flow("waiting").orElseThrow();
        waiting.choose(0);
        assertEquals(List.of("Goodbye, Ada."), Harbour.read(waiting));
        assertEquals(
                "The tide is in.",
                story.flow("unstarted").orElseThrow().nextLine().text());
    }

    @Test
    void aFlowWhoseNameIsReservedIsRenamed() throws Exception {
        var peer = BladeInk.open(Harbour.FOLDER);
        for (String name : List.of("main", "guard#1", "guard_1")) {
            peer.switchFlow(name);
        }
        Story story = Harbour.start();
        LoadReport report = story.load(peer.getState().toJson());
        assertFalse(report.storyChanged());
        assertEquals(
                List.of(
                        "a flow cannot be named `guard#1`, so it is now `guard_1_`",
                        "a flow cannot be named `main`, so it is now `main_`"),
                report.notes().stream().map(LoadReport.Note::message).sorted().toList());
        assertEquals(
                List.of("guard_1", "guard_1_", "main", "main_"),
                story.flows().stream().map(Flow::name).sorted().toList());
    }

    @Test
    void aJumpThatKeptTheCallStackStillReturns() throws Exception {
        var peer = BladeInk.open(Harbour.FOLDER);
        peer.Continue();
        peer.Continue();
        peer.choosePathString("stall", false);
        Story story = Harbour.start();
        assertEquals(EXACT, story.load(peer.getState().toJson()));
        assertEquals("A stall.", story.nextLine().text());
        assertEquals(FROM_THE_STALL, Harbour.read(story.main()));
    }

    @Test
    void aSaveFromTheMiddleOfALineRestartsTheKnot() throws Exception {
        ObjectNode save = (ObjectNode) new ObjectMapper().readTree(Harbour.afterLines(2));
        ((ObjectNode) save.at("/flows/DEFAULT_FLOW/callstack/threads/0/callstack/1")).put("idx", 3);
        ((ObjectNode) save.at("/flows/DEFAULT_FLOW")).putArray("outputStream").add("^It is shut.");
        Story story = Harbour.start();
        assertEquals(
                LoadReport.Kind.MOVED,
                story.load(save.toString()).notes().get(0).kind());
        assertEquals("A stall.", story.nextLine().text());
    }

    @Test
    void variablesThatTheSaveLeavesOutGoBackToTheirDeclaredValues() throws Exception {
        Story story = Harbour.start();
        Harbour.read(story.main());
        List<Value> observed = new ArrayList<>();
        story.observe("gold", (name, before, after) -> observed.add(after));
        assertEquals(EXACT, story.load(Harbour.afterLines(0)));
        assertEquals(List.of(Value.of(0)), observed);
    }

    @Test
    void aFileLoadsWithItsKeysInAnyOrderAndKeysOfTheGames(@TempDir Path folder) throws Exception {
        ObjectMapper json = new ObjectMapper();
        Map<String, Object> sorted = new TreeMap<>();
        json.readTree(Harbour.afterLines(2))
                .properties()
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        sorted.put("addedByTheGame", Map.of("slot", List.of(1)));
        Path file = Files.writeString(
                folder.resolve("slot.json"),
                "\uFEFF" + json.writerWithDefaultPrettyPrinter().writeValueAsString(sorted));
        Story story = Harbour.start();
        assertEquals(EXACT, story.load(file));
        assertEquals(FROM_THE_STALL, Harbour.read(story.main()));
    }

    @Test
    void theNextSaveIsDormousesOwnAndFollowsEditsExactly() throws Exception {
        Story shipped = Harbour.start();
        shipped.load(Harbour.afterFishing());
        Story edited = InkCompiler.compileText(
                        Harbour.source().replace("* [Fish]", "* [Row] You row. -> quay\n* [Fish]"))
                .program()
                .start(0);
        assertEquals(List.of(), edited.load(shipped.save()).notes());
        edited.choose(0);
        assertEquals(List.of("You swim. Gulls wheel.", "* Row", "* Sail"), Harbour.read(edited.main()));
    }

    @Test
    void aStoryPlaysAndSavesWithoutItsTableOfPaths() throws Exception {
        LoadedProgram whole = (LoadedProgram) Harbour.start().program();
        Story story = new LoadedProgram(whole.bytecode().withInkPaths(new byte[0]), whole.rows()).start(0);
        Story original = whole.start(0);
        original.load(Harbour.afterLines(2));
        assertEquals(EXACT, story.load(original.save()));
        assertEquals(FROM_THE_STALL, Harbour.read(story.main()));
    }

    @Test
    void aCompiledFileOfVersionOneSaysWhatItLacks() throws Exception {
        Story story = Program.read(Job.FOLDER.resolveSibling("formats/version-1.dorm"))
                .start(0);
        String save = Harbour.afterLines(1);
        SaveException refusal = assertThrows(SaveException.class, () -> story.load(save));
        assertEquals(SaveException.Reason.NOT_A_SAVE, refusal.reason());
        assertTrue(refusal.getMessage().contains("compile the story again"), refusal.getMessage());
    }
}
