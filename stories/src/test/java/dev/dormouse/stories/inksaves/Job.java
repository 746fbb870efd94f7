package dev.dormouse.stories.inksaves;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.stories.conformance.Form;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * One playthrough for a peer to record.
 *
 * @param picks a number for each stop, from which a choice there is picked
 * @param externals the functions to bind, each of which returns 1
 */
record Job(String folder, int seed, List<Integer> picks, List<String> externals) {
    static final Path FOLDER = Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/inksaves");

    static Job of(Path folder, int seed, int stops) throws IOException {
        List<String> externals = Form.INK_JSON.load(folder.resolve("story.ink")).externals().stream()
                .filter(external -> !external.hasFallback())
                .map(Program.ExternalDeclaration::name)
                .toList();
        return new Job(
                folder.toString(),
                seed,
                new Random(seed).ints(stops, 0, 1000).boxed().toList(),
                externals);
    }

    Path source() {
        return Path.of(folder, "story.ink");
    }

    Story start(Program program, int storySeed) {
        Story story = program.start(storySeed);
        program.externals().stream()
                .filter(external -> externals.contains(external.name()))
                .forEach(external -> story.bind(external.name(), arguments -> Value.of(1)));
        return story;
    }
}
