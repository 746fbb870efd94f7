package dev.dormouse.cli.storyfile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The formats of a story file. */
public enum StoryFormat {
    SOURCE,
    COMPILED,
    INK_JSON;

    private static final int HEADER_BYTES = 32;
    private static final String COMPILED_MAGIC = "\u0089DRM";
    private static final String WEB_EXPORT_START = "var storyContent =";
    private static final String INK_JSON_KEY = "\"inkVersion\":";

    /** A story file's name or path without the ending of its format, such as {@code .ink} or {@code .ink.json}. */
    public static String withoutEnding(String name) {
        return name.replaceFirst("(?i)(\\.ink)?(\\.json|\\.js)?$|\\.dorm$", "");
    }

    /** Detects the format from the first bytes, or else from the file's extension. */
    static StoryFormat of(Path file) throws IOException {
        String start = start(file);
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (start.startsWith(COMPILED_MAGIC) || name.endsWith(".dorm")) {
            return COMPILED;
        }
        return isInkJson(start) || name.endsWith(".json") || name.endsWith(".js") ? INK_JSON : SOURCE;
    }

    /** Whether the file starts like a {@code .dorm} file or ink's JSON. Returns false if it cannot be read. */
    static boolean isCompiledByContent(Path file) {
        try {
            String start = start(file);
            return start.startsWith(COMPILED_MAGIC) || isInkJson(start);
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isInkJson(String start) {
        return start.contains(INK_JSON_KEY) || start.contains(WEB_EXPORT_START);
    }

    private static String start(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            // A pipe can be read only once.
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        }
    }
}
