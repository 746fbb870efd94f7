package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A mutated save is refused and changes nothing, or else gives a story that plays and can be saved again. */
class MutatedSaveTest {
    private static final Limits TIGHT =
            Limits.defaults().withStepsPerTurn(2000).withCallDepth(50).withFlows(30);
    private static final List<String> SAVES = saves();
    private static final int[] NUMBERS = {0, 1, 2, 3, 5, 8, -1, 1000, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final List<String> PHASES = Stream.of(SavedPhase.values())
            .map(phase -> phase.name().toLowerCase(Locale.ROOT))
            .toList();

    /** The original story refuses any mismatch. An edited one tries to repair it, which reaches other code. */
    private static final List<Program> PROGRAMS = List.of(
            Lighthouse.PROGRAM,
            InkCompiler.compileText("VAR extra = 1\n" + Lighthouse.SOURCE).program(),
            InkCompiler.compileText(
                            Lighthouse.SOURCE.replace("She ", "New.\nHe ").replace("The ", "A "))
                    .program());

    /** A key or an index under a parent node. */
    private record TreeSlot(JsonNode parent, String key, int index) {
        JsonNode get() {
            return key == null ? parent.get(index) : parent.get(key);
        }

        void set(JsonNode value) {
            if (parent instanceof ArrayNode array) {
                array.set(index, value);
            } else {
                ((ObjectNode) parent).set(key, value);
            }
        }
    }

    private static List<String> saves() {
        LoggedStory threaded = new LoggedStory(Lighthouse.PROGRAM).after();
        threaded.story.choose(0);
        String picked = threaded.story.save();
        threaded.story.nextLine();
        return List.of(Lighthouse.midway().story.save(), picked, threaded.story.save());
    }

    @Property(tries = 2000, seed = "4")
    void mutatedValuesAreRefusedOrPlay(@ForAll long seed) {
        Random random = new Random(seed);
        JsonNode tree = Json.parse(pick(SAVES, random));
        for (int i = random.nextInt(3); i >= 0; i--) {
            mutate(tree, random);
        }
        check(tree.toString(), random);
    }

    @Property(tries = 500, seed = "5")
    void mutatedTextIsRefusedOrPlays(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(pick(SAVES, random));
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(text.length());
            int from = random.nextInt(text.length() - 3);
            text.replace(at, at + random.nextInt(3), text.substring(from, from + random.nextInt(3)));
        }
        check(text.toString(), random);
    }

    private static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }

    private static void mutate(JsonNode tree, Random random) {
        List<TreeSlot> slots = new ArrayList<>();
        collect(random.nextBoolean() ? tree : tree.path("flows"), slots);
        if (slots.isEmpty()) {
            return;
        }
        TreeSlot slot = pick(slots, random);
        JsonNode value = slot.get();
        int way = random.nextInt(5);
        if (way == 0 && slot.parent() instanceof ArrayNode array) {
            array.insert(slot.index(), random.nextBoolean() ? value.deepCopy() : IntNode.valueOf(random.nextInt(40)));
        } else if (way == 1 && slot.parent() instanceof ObjectNode object) {
            object.remove(slot.key());
        } else if (way == 1) {
            ((ArrayNode) slot.parent()).remove(slot.index());
        } else if (way == 2) {
            slot.set(pick(slots, random).get().deepCopy());
        } else if (value.isNumber()) {
            slot.set(IntNode.valueOf(way == 3 ? NUMBERS[random.nextInt(NUMBERS.length)] : random.nextInt(30)));
        } else if ("phase".equals(slot.key())) {
            slot.set(TextNode.valueOf(pick(PHASES, random)));
        } else {
            List<TreeSlot> alike = slots.stream()
                    .filter(other -> other.get().getNodeType() == value.getNodeType())
                    .toList();
            slot.set(pick(alike, random).get().deepCopy());
        }
    }

    private static void collect(JsonNode node, List<TreeSlot> slots) {
        node.properties().forEach(entry -> slots.add(new TreeSlot(node, entry.getKey(), 0)));
        IntStream.range(0, node.isArray() ? node.size() : 0).forEach(i -> slots.add(new TreeSlot(node, null, i)));
        node.forEach(child -> collect(child, slots));
    }

    private static void check(String save, Random random) {
        Story story = new LoggedStory(pick(PROGRAMS, random), TIGHT).story;
        story.nextLine();
        String before = story.save();
        try {
            story.load(save);
        } catch (SaveException refused) {
            assertEquals(before, story.save());
            return;
        }
        for (int round = 0; round < 6; round++) {
            String again = story.save();
            assertEquals(new LoadReport(false, List.of()), story.load(again), save);
            for (Flow flow : story.flows()) {
                flow.location();
                flow.waits();
                if (!flow.choices().isEmpty()) {
                    flow.choose(random.nextInt(flow.choices().size()));
                }
                flow.nextLine();
            }
            story.tick(Duration.ofSeconds(20));
        }
    }
}
