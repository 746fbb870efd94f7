package dev.dormouse.cli.play.local;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.save.json.SaveFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A story's save, with the order of the {@code PromptQueue} in the part that belongs to the host. */
final class SaveFile {
    private SaveFile() {}

    static void write(Story story, List<String> promptOrder, Path file) throws IOException {
        if (promptOrder.isEmpty()) {
            story.save(file);
            return;
        }
        String save = story.save();
        String unclosed = save.substring(0, save.lastIndexOf('}')) + ",\"host\":";
        AtomicFile.replace(file, out -> {
            out.write(unclosed.getBytes(StandardCharsets.US_ASCII));
            try (JsonGenerator json = SaveFormat.JSON.createGenerator(out)) {
                json.writeStartObject();
                json.writeFieldName("prompts");
                json.writeArray(promptOrder.toArray(new String[0]), 0, promptOrder.size());
                json.writeEndObject();
            }
            out.write('}');
        });
    }

    /** Empty if the file has no order or is not valid JSON. Loading the story reports any error. */
    static List<String> readPromptOrder(Path file) {
        List<String> order = new ArrayList<>();
        if (!Files.isRegularFile(file)) {
            return order;
        }
        try (JsonParser json = new FilteringParserDelegate(
                SaveFormat.JSON.createParser(file.toFile()),
                new JsonPointerBasedFilter("/host/prompts"),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false)) {
            if (json.nextToken() == JsonToken.START_ARRAY) {
                while (json.nextToken() == JsonToken.VALUE_STRING) {
                    order.add(json.getText());
                }
            }
            return order;
        } catch (IOException e) {
            return List.of();
        }
    }
}
