package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;

/** Turns text into a snapshot, or says what the text is instead: cut short, damaged, newer, or no save at all. */
public final class SaveParser {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The keys of ink's own saves, except {@code flows}. Any of them can come first. */
    private static final Set<String> INK_KEYS = Set.of(
            "inkSaveVersion",
            "inkFormatVersion",
            "callstackThreads",
            "choiceThreads",
            "currentChoices",
            "currentFlowName",
            "evalStack",
            "outputStream",
            "previousRandom",
            "storySeed",
            "turnIdx",
            "turnIndices",
            "variablesState",
            "visitCounts");

    private final JsonReader parser;
    private final JsonCursor in;
    private boolean hasVersion;

    private SaveParser(JsonReader parser) {
        this.parser = parser;
        in = new JsonCursor(parser);
    }

    public static ParsedSave parse(String text) {
        try (JsonReader parser = Json.reader(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)) {
            return new SaveParser(parser).parse();
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    /** Takes UTF-8 or UTF-16, with or without a byte order mark. */
    public static ParsedSave parse(InputStream bytes) throws IOException {
        try (JsonReader parser = Json.reader(bytes)) {
            return new SaveParser(parser).parse();
        } catch (CharConversionException e) {
            throw notASave("it is not text");
        }
    }

    private ParsedSave parse() throws IOException {
        try {
            JsonToken first = parser.next();
            if (first != JsonToken.START_OBJECT) {
                throw notASave(first == null ? "it is empty" : "it is not a JSON object");
            }
            ParsedSave save = object();
            if (parser.next() != null) {
                throw SaveErrors.of("more text follows its end");
            }
            return save;
        } catch (IOException e) {
            if (!parser.isSyntaxError(e)) {
                throw e;
            }
            throw malformed(e);
        }
    }

    /**
     * After damage, keeps reading until it finds the version. That may come last, and a newer one explains the damage.
     */
    private ParsedSave object() throws IOException {
        SaveReader reader = new SaveReader(in);
        SaveException damage = null;
        while (in.nextKey()) {
            String key = in.key();
            if (!hasVersion
                    && (INK_KEYS.contains(key) || (key.equals("flows") && in.token() == JsonToken.START_OBJECT))) {
                hasVersion = true;
                return new ParsedSave(null, JsonTree.restOfObject(parser));
            }
            if (!recognise(key) && damage == null) {
                try {
                    reader.readPart(key);
                } catch (SaveException found) {
                    damage = found;
                }
            }
            if (damage != null && hasVersion) {
                throw damage;
            }
            while (parser.depth() > 1) {
                parser.next();
            }
        }
        if (!hasVersion) {
            throw notASave("it has no `" + SaveFormat.VERSION_KEY + "`");
        }
        return new ParsedSave(reader.finish(), Map.of());
    }

    /** Handles the keys that identify the kind of file. Returns false for any other key. */
    private boolean recognise(String key) throws IOException {
        if (key.equals("inkVersion")) {
            throw notASave("it is a story that ink has compiled");
        } else if (!key.equals(SaveFormat.VERSION_KEY)) {
            return false;
        }
        long version = in.number(1, Long.MAX_VALUE);
        if (version > SaveFormat.VERSION) {
            throw new SaveException(
                    SaveException.Reason.NEWER_VERSION,
                    "the save has format version " + version + ", and this runtime reads up to " + SaveFormat.VERSION
                            + "; update Dormouse");
        }
        hasVersion = true;
        return true;
    }

    private SaveException malformed(IOException e) throws IOException {
        String problem = "it is not valid JSON at line " + parser.line() + ", column " + parser.column();
        if (parser.depth() > 0 && parser.isCutShort(e)) {
            return new SaveException(SaveException.Reason.TRUNCATED, "the save is cut short");
        }
        return hasVersion ? SaveErrors.of(problem) : notASave(problem);
    }

    private static SaveException notASave(String why) {
        return new SaveException(SaveException.Reason.NOT_A_SAVE, "this is not a Dormouse save: " + why);
    }
}
