package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.SaveException.Reason;
import dev.dormouse.runtime.Story;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An invalid save gets an error that names the cause. A save that a tool has only reformatted still loads. */
class BadSaveTest {
    private static final String SAVE = Lighthouse.midway().story.save();

    private final LoggedStory running = new LoggedStory(Lighthouse.PROGRAM).after("Eat a biscuit");

    private String refused(String save, Reason reason) {
        String before = running.story.save();
        List<Flow> flows = running.story.flows();
        SaveException error = assertThrows(SaveException.class, () -> running.story.load(save));
        assertEquals(reason, error.reason(), () -> error.getMessage() + " in " + save);
        assertEquals(before, running.story.save());
        assertEquals(flows, running.story.flows());
        return error.getMessage();
    }

    private void assertDamaged(String pattern, String replacement, String expected) {
        String message = refused(SAVE.replaceFirst(pattern, replacement), Reason.DAMAGED);
        assertTrue(message.contains(expected), message);
    }

    @Test
    void whatAHostHasAddedIsPassedOver() {
        running.story.load(SAVE.replaceFirst("\\{", "{\"host\":{\"flows\":[1,{\"dormouseSave\":9}]},"));
        assertEquals(SAVE, running.story.save());
    }

    @Test
    void aSaveThatIsCutAnywhereSaysSo(@TempDir Path folder) throws IOException {
        for (int length = 1; length < SAVE.length(); length++) {
            String cut = SAVE.substring(0, length);
            assertEquals(
                    Reason.TRUNCATED,
                    assertThrows(SaveException.class, () -> running.story.load(cut))
                            .reason(),
                    cut);
        }
        Path file = Files.writeString(folder.resolve("save"), SAVE.substring(0, SAVE.indexOf("true") + 2));
        assertEquals(
                Reason.TRUNCATED,
                assertThrows(SaveException.class, () -> running.story.load(file))
                        .reason());
    }

    @Test
    void otherFilesAreNamedForWhatTheyAre(@TempDir Path folder) throws IOException {
        assertEquals("this is not a Dormouse save: it is empty", refused(" ", Reason.NOT_A_SAVE));
        assertTrue(refused("{\"flows\":{\"DEFAULT_FLOW\":{}},\"inkSaveVersion\":7}", Reason.NOT_A_SAVE)
                .contains("version 7 of ink's save format"));
        assertTrue(refused("{\"inkVersion\":21,\"root\":[]}", Reason.NOT_A_SAVE)
                .contains("a story that ink has compiled"));
        for (String other : List.of(Lighthouse.SOURCE, "[]", "{}", "{\"a\":[{}]}", "null", "{oops} and more")) {
            refused(other, Reason.NOT_A_SAVE);
        }
        Path file = folder.resolve("story.dorm");
        try (OutputStream out = Files.newOutputStream(file)) {
            Lighthouse.PROGRAM.write(out);
        }
        assertEquals(
                Reason.NOT_A_SAVE,
                assertThrows(SaveException.class, () -> running.story.load(file))
                        .reason());
        assertThrows(NoSuchFileException.class, () -> running.story.load(folder.resolve("none")));
    }

    @Test
    void aNewerSaveIsNotCalledDamagedWhereverItsVersionStands() {
        assertEquals(
                "the save has format version 3, and this runtime reads up to 2; update Dormouse",
                refused("{\"world\":[[1]],\"novelty\":{},\"dormouseSave\":3}", Reason.NEWER_VERSION));
    }

    @Test
    void anotherStorysSaveIsRefusedThoughTheyShareAName() {
        String other = "VAR a = 1\nVAR b = 2\nVAR log = 3\n-> start\n== start\nOnce.\n* [Twice] -> END\n";
        refused(new LoggedStory(other).after().story.save(), Reason.OTHER_STORY);
        refused(new LoggedStory("Just a line.\n").story.save(), Reason.OTHER_STORY);
    }

    @Test
    void damageIsPointedAt() {
        assertDamaged("\"turns\":\\d+", "\"turns\":\"3\"", "`/world/turns` should be a whole number");
        assertDamaged("\"millis\":\\d+", "\"millis\":-1", "`/world/millis` should be from 0 to");
        assertDamaged("\"variables\"", "\"variabler\"", "`/variabler` is not a part of a save");
        assertDamaged("\"storm\":false", "\"storm\":{\"ref\":\"lit\"}", "stands where a value belongs");
        assertDamaged("\"storm\"", "\"stork\"", "the story has not changed, yet the variable `stork` is gone");
        assertDamaged("\"name\":\"boat#2\"", "\"name\":\"boat\"", "two flows are named `boat`");
        assertDamaged(
                "\"phase\":\"asleep\"", "\"phase\":\"idle\"", "in the flow `boat`, `at` does not go with its phase");
        assertDamaged(",\"operands\":\\[100]", "", "in the flow `clerk`");
        assertDamaged("\"at\":\\[\"boat\",\\d+", "\"at\":[\"boat\",999", "a part of `boat` that it does not describe");
        assertDamaged("\"tempRef\":\\[0", "\"tempRef\":[7", "a frame that is not there");
        assertDamaged(",\"seed\"", " \"seed\"", "not valid JSON at line 1");
        assertDamaged("$", "{}", "more text follows its end");
    }

    @Test
    void theLimitsHoldForASaveToo() {
        int flows = Lighthouse.midway().story.flows().size();
        Lighthouse.PROGRAM.start(0, Limits.defaults().withFlows(flows)).load(SAVE);
        Story few = Lighthouse.PROGRAM.start(0, Limits.defaults().withFlows(flows - 1));
        assertEquals(
                Reason.OVER_LIMIT,
                assertThrows(SaveException.class, () -> few.load(SAVE)).reason());
        Story deep = new LoggedStory("-> a(3) ->\n== a(n)\n{n > 1: -> a(n - 1) ->}\n* [Up] ->->\n").after().story;
        deep.program().start(0, Limits.defaults().withCallDepth(3)).load(deep.save());
        Story shallow = deep.program().start(0, Limits.defaults().withCallDepth(2));
        assertEquals(
                Reason.OVER_LIMIT,
                assertThrows(SaveException.class, () -> shallow.load(deep.save()))
                        .reason());
    }

    @Test
    void aSaveThatAnEditorOrAToolHasRewrittenStillLoads(@TempDir Path folder) throws IOException {
        JsonNode reordered = Json.reversed(Json.parse(SAVE));
        String text = "\uFEFF" + reordered.toPrettyString().replace("\n", "\r\n") + "\r\n";
        List<String> future = Lighthouse.finish(Lighthouse.midway());
        running.story.load(text);
        assertEquals(future, Lighthouse.finish(running));
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            running.story.load(Files.writeString(folder.resolve("save"), text, charset));
            assertEquals(future, Lighthouse.finish(running));
        }
    }
}
