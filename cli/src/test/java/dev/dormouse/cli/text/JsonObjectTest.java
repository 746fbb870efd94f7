package dev.dormouse.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class JsonObjectTest {
    private static final Pattern LINE_BREAK_OR_CONTROL = Pattern.compile("\\R|\\p{Cc}");

    @Provide
    Arbitrary<String> awkwardText() {
        Arbitrary<Character> awkward = Arbitraries.of('"', '\\', '\u2028', '\uD83D', '\uDC2D', '海');
        return Arbitraries.oneOf(awkward, Arbitraries.chars().range('\0', '\u00FF'))
                .array(char[].class)
                .ofMaxSize(20)
                .map(String::new);
    }

    @Property(seed = "1")
    void anyTextSurvivesOnOneLine(@ForAll("awkwardText") String text) throws IOException {
        String json = new String(new JsonObject().with("text", text).toString().getBytes(UTF_8), UTF_8);
        assertFalse(LINE_BREAK_OR_CONTROL.matcher(json).find(), json);
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.nextToken();
            assertEquals("text", parser.nextFieldName());
            assertEquals(text, parser.nextTextValue());
        }
    }
}
