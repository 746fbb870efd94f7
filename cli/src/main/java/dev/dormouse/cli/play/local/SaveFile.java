package dev.dormouse.cli.play.local;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.save.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A story's save, with the {@link HostState} in the part that belongs to the host. */
final class SaveFile {
    private SaveFile() {}

    static void write(Story story, HostState state, Path file) throws IOException {
        if (state.equals(HostState.DEFAULT)) {
            story.save(file);
            return;
        }
        String save = story.save();
        String unclosed = save.substring(0, save.lastIndexOf('}')) + ",\"host\":";
        AtomicFile.replace(file, out -> {
            out.write(unclosed.getBytes(StandardCharsets.US_ASCII));
            try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
                json.writeStartObject();
                writeStrings(json, "prompts", state.promptOrder());
                Players players = state.players();
                if (!players.equals(Players.ONE)) {
                    writeStrings(json, "players", players.names());
                    writeStrings(json, "keyboard", players.names().isEmpty() ? List.of() : List.of(players.current()));
                }
                json.writeEndObject();
            }
            out.write('}');
        });
    }

    private static void writeStrings(JsonGenerator json, String key, List<String> strings) throws IOException {
        json.writeFieldName(key);
        json.writeArray(strings.toArray(new String[0]), 0, strings.size());
    }

    /** Reads what a file has beside the story that was loaded from it. The players are for a file that lists none. */
    static HostState readHostState(Path file, Players otherwise) {
        Map<String, List<String>> host = readLists(file);
        Players players = otherwise;
        if (host.containsKey("players")) {
            Set<String> names = new LinkedHashSet<>(host.get("players"));
            names.remove("");
            players = Players.of(List.copyOf(names));
            for (String name : host.getOrDefault("keyboard", List.of())) {
                players = names.contains(name) ? players.switchTo(name) : players;
            }
        }
        return new HostState(host.getOrDefault("prompts", List.of()), players);
    }

    /** Empty if the file is not valid JSON. Loading the story reports any error. */
    private static Map<String, List<String>> readLists(Path file) {
        Map<String, List<String>> lists = new HashMap<>();
        if (!Files.isRegularFile(file)) {
            return lists;
        }
        try (JsonParser json = new FilteringParserDelegate(
                Json.FACTORY.createParser(file.toFile()),
                new JsonPointerBasedFilter("/host"),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                return lists;
            }
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String key = json.currentName();
                if (json.nextToken() == JsonToken.START_ARRAY) {
                    lists.put(key, readStrings(json));
                } else {
                    json.skipChildren();
                }
            }
            return lists;
        } catch (IOException e) {
            return Map.of();
        }
    }

    private static List<String> readStrings(JsonParser json) throws IOException {
        List<String> strings = new ArrayList<>();
        for (JsonToken token = json.nextToken();
                token != null && token != JsonToken.END_ARRAY;
                token = json.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                strings.add(json.getText());
            } else {
                json.skipChildren();
            }
        }
        return strings;
    }
}
