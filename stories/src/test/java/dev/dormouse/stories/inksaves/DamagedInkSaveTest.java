package dev.dormouse.stories.inksaves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.stories.conformance.Form;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged ink save is refused, with the cause, and the story stays as it was. */
class DamagedInkSaveTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Story story = Harbour.start();

    DamagedInkSaveTest() throws IOException {
        story.nextLine();
    }

    private SaveException refused(String save) {
        String before = story.save();
        SaveException refusal = assertThrows(SaveException.class, () -> story.load(save), save);
        assertEquals(before, story.save());
        return refusal;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "'inkSaveVersion':10 | 'inkSaveVersion':11 | NEWER_VERSION | version 11 of ink's save format",
                "'inkSaveVersion':10 | 'inkSaveVersion':7 | NOT_A_SAVE | version 7 of ink's save format",
                "'inkSaveVersion' | 'version' | DAMAGED | it has no `inkSaveVersion`",
                "'visitCounts' | 'visits' | DAMAGED | it has no `visitCounts`",
                "'gold':5 | 'gold':[5] | DAMAGED | `/variablesState/gold` is not one of ink's values",
                "'^glad' | 'glad' | DAMAGED | `/variablesState/mood` is not one of ink's values",
                "'turnIdx':-1 | 'turnIdx':-2 | DAMAGED | `/turnIdx` should be a whole number from -1",
                "'type':0 | 'type':3 | DAMAGED | /callstack/0/type` should be a whole number from 0 to 2",
                "'choiceThreads' | 'threads' | DAMAGED | `/flows/DEFAULT_FLOW` has no `choiceThreads`",
                "Name':'DEFAULT_FLOW' | Name':'other' | DAMAGED | names a flow that is not there",
                "'gold':5 | 'gold':5: | DAMAGED | it is not valid JSON"
            })
    void theMessageNamesTheCause(String from, String to, SaveException.Reason reason, String words) throws Exception {
        SaveException refusal = refused(Harbour.afterLines(4).replace(from.replace('\'', '"'), to.replace('\'', '"')));
        assertEquals(reason, refusal.reason());
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
    }

    @Test
    void aSaveThatIsCutAnywhereIsCutShort() throws Exception {
        String save = Harbour.afterLines(4);
        for (int length = 1; length < save.length(); length++) {
            assertEquals(
                    SaveException.Reason.TRUNCATED,
                    refused(save.substring(0, length)).reason());
        }
    }

    @Test
    void aStackDeeperThanTheLimitIsRefused() throws Exception {
        ObjectNode save = (ObjectNode) JSON.readTree(Harbour.afterLines(2));
        ArrayNode frames = (ArrayNode) save.at("/flows/DEFAULT_FLOW/callstack/threads/0/callstack");
        for (int i = 0; i < Limits.defaults().callDepth(); i++) {
            frames.insert(0, frames.get(0));
        }
        assertEquals(SaveException.Reason.OVER_LIMIT, refused(save.toString()).reason());
    }

    @ParameterizedTest
    @ValueSource(strings = {"operands", "threads"})
    void aMutatedSaveIsRefusedOrPlaysOn(String name) throws Exception {
        Job job = Job.of(Job.FOLDER.resolve(name), 1, 60);
        List<Trace.Stop> stops = BladeInk.record(job).stops();
        List<JsonNode> values = new ArrayList<>();
        for (Trace.Stop stop : stops) {
            collect(JSON.readTree(stop.save()), values);
        }
        Program program = Form.SOURCE.load(job.source());
        Random random = new Random(1);
        int loaded = 0;
        int rounds = Integer.getInteger("inksaves.mutations", 1500);
        for (int round = 0; round < rounds; round++) {
            String save =
                    mutate(JSON.readTree(stops.get(random.nextInt(stops.size())).save()), values, random);
            Story target = program.start(0);
            String before = target.save();
            try {
                target.load(save);
            } catch (SaveException refusal) {
                assertEquals(before, target.save(), save);
                continue;
            }
            loaded++;
            assertEquals(List.of(), program.start(0).load(target.save()).notes(), save);
            playOn(target);
        }
        assertTrue(loaded > rounds / 10 && loaded < rounds * 9 / 10, loaded + " were loaded");
    }

    private static void playOn(Story target) {
        target.setListener(new StoryListener() {
            @Override
            public void onFault(Fault fault) {}
        });
        for (int turn = 0; turn < 3; turn++) {
            target.nextLines(line -> {});
            if (!target.choices().isEmpty()) {
                target.choose(0);
            }
        }
    }

    /** Removes one value, or puts another from any of the saves in its place, most often one of the same type. */
    private static String mutate(JsonNode save, List<JsonNode> values, Random random) {
        List<JsonNode> parents = new ArrayList<>();
        collect(save, parents);
        parents.removeIf(JsonNode::isEmpty);
        JsonNode parent = parents.get(random.nextInt(parents.size()));
        int index = random.nextInt(parent.size());
        String key =
                parent.isObject() ? List.copyOf(parent.properties()).get(index).getKey() : "";
        JsonNode old = parent.isObject() ? parent.get(key) : parent.get(index);
        JsonNode other = values.get(random.nextInt(values.size()));
        for (int tries = 0; tries < 10 && other.getNodeType() != old.getNodeType(); tries++) {
            other = values.get(random.nextInt(values.size()));
        }
        boolean removes = random.nextInt(4) == 0;
        if (parent instanceof ObjectNode object) {
            object.set(key, removes ? null : other);
        } else if (removes) {
            ((ArrayNode) parent).remove(index);
        } else {
            ((ArrayNode) parent).set(index, other);
        }
        return save.toString();
    }

    private static void collect(JsonNode node, List<JsonNode> into) {
        into.add(node);
        node.forEach(child -> collect(child, into));
    }
}
