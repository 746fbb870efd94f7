package dev.dormouse.stories.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.InkImporter;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Whatever is done to ink's JSON, it gets one error, or gives a program that can be written, read and played. */
@StatisticsReport(onFailureOnly = true)
class MutatedJsonTest {
    private static final String FERRY = Samples.text("ferry.ink.json");
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final String SIGNS = "[]{}\",:.^#-019\\ensv";

    @Property(tries = 400, seed = "1")
    void damagedTextIsRefusedOrPlays(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder json = new StringBuilder(FERRY);
        int at = random.nextInt(json.length());
        switch (random.nextInt(3)) {
            case 0 -> json.delete(at, at + 1 + random.nextInt(20));
            case 1 -> json.insert(at, SIGNS.charAt(random.nextInt(SIGNS.length())));
            default -> json.setCharAt(at, SIGNS.charAt(random.nextInt(SIGNS.length())));
        }
        refusedOrPlays(json.toString(), random);
    }

    @Property(tries = 600, seed = "2")
    void rearrangedContentIsRefusedOrPlays(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        JsonNode story = MAPPER.readTree(FERRY);
        List<ArraySlot> slots = new ArrayList<>();
        collect(story, slots);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            ArraySlot slot = slots.get(random.nextInt(slots.size()));
            JsonNode other = slots.get(random.nextInt(slots.size())).original().deepCopy();
            switch (random.nextInt(6)) {
                case 0 -> slot.array().remove(slot.index());
                case 1 -> slot.array().insert(slot.index(), other);
                case 2 -> retarget(slot.original(), story, random);
                default -> {
                    slot.array().remove(slot.index());
                    slot.array().insert(slot.index(), other);
                }
            }
        }
        refusedOrPlays(story.toString(), random);
    }

    private record ArraySlot(ArrayNode array, int index, JsonNode original) {}

    private static void collect(JsonNode node, List<ArraySlot> slots) {
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            slots.add(new ArraySlot((ArrayNode) node, i, node.get(i)));
        }
        node.forEach(child -> collect(child, slots));
    }

    /** Points an instruction at a random container, or at a random index in one. */
    private static void retarget(JsonNode node, JsonNode story, Random random) {
        if (node instanceof ObjectNode instruction && !instruction.isEmpty()) {
            List<String> paths = story.findValuesAsText("->");
            String path = paths.get(random.nextInt(paths.size()));
            instruction.put(instruction.fieldNames().next(), random.nextBoolean() ? path : ".^." + random.nextInt(20));
        }
    }

    private static void refusedOrPlays(String json, Random random) {
        boolean imported = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            Compilation compilation = InkImporter.importText(json);
            if (compilation.succeeded()) {
                Samples.exercise(Samples.read(Samples.bytesOf(compilation.program())), random.nextInt());
            } else {
                assertEquals(1, compilation.diagnostics().size());
                assertTrue(compilation.diagnostics().get(0).render().startsWith("error[E09"));
            }
            return compilation.succeeded();
        });
        Statistics.collect(imported);
        Statistics.coverage(outcomes -> {
            outcomes.check(true).percentage(share -> share > 5);
            outcomes.check(false).percentage(share -> share > 5);
        });
    }
}
