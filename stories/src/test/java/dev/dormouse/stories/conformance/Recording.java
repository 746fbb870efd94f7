package dev.dormouse.stories.conformance;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A case's {@code expected.json}: what ink's compiler said, and what its runtime did. */
record Recording(List<RecordedDiagnostic> diagnostics, List<String> externals, List<Playthrough> playthroughs) {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    Recording {
        diagnostics = orEmpty(diagnostics);
        externals = orEmpty(externals);
        playthroughs = orEmpty(playthroughs);
    }

    static Recording of(Path folder) throws IOException {
        return JSON.readValue(folder.resolve("expected.json").toFile(), Recording.class);
    }

    private static <T> List<T> orEmpty(List<T> list) {
        return list == null ? List.of() : list;
    }

    /** The file is null for the main one. */
    record RecordedDiagnostic(String severity, String file, int line) {}

    /** It ends with {@code end}, {@code choices} or {@code error}. After an error there are no variables. */
    record Playthrough(int seed, List<Turn> turns, String end, Map<String, String> variables, List<Call> calls) {
        Playthrough {
            calls = orEmpty(calls);
        }
    }

    /** The pick is null in the last turn. */
    record Turn(List<TaggedText> lines, List<TaggedText> choices, Integer pick) {}

    /** A line, with its line end if it has one, or a choice. */
    record TaggedText(String text, List<String> tags) {}

    record Call(String name, List<String> args, Object returns) {}
}
