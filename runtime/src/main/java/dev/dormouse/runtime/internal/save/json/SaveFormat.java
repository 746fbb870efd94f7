package dev.dormouse.runtime.internal.save.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.dormouse.runtime.Policy;

/** What the writer and the reader agree on. */
public final class SaveFormat {
    /** Raise it when the layout changes, and go on reading the earlier ones. */
    static final int VERSION = 2;

    static final String VERSION_KEY = "dormouseSave";

    /**
     * Writes only ASCII. Escapes preserve a lone surrogate, and the save survives whatever encoding a game stores it
     * in.
     */
    public static final JsonFactory JSON = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private SaveFormat() {}

    static String spell(Policy.Kind kind) {
        return switch (kind) {
            case ONCE -> "once";
            case PERSISTENT -> "persistent";
            case LATCH -> "latch";
        };
    }
}
