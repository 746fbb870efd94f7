package dev.dormouse.cli.play.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;

class WordWrapTest {
    @Provide
    Arbitrary<String> prose() {
        return Arbitraries.of("a", "tide", " ", " ", "海", "。", "e\u0301", "🐭")
                .list()
                .ofMaxSize(60)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1")
    void rowsFitAndLoseOnlySpaces(@ForAll("prose") String text, @ForAll @IntRange(min = 2, max = 30) int columns) {
        List<String> rows = rows(text, columns);
        for (String row : rows) {
            assertTrue(new AttributedString(row).columnLength() <= columns, row);
            assertTrue(!row.startsWith("\u0301"), "an accent has left its letter");
        }
        assertEquals(text.replace(" ", ""), String.join("", rows).replace(" ", ""));
    }

    @Example
    void breaksAtTheLastSpaceThatFits() {
        assertEquals(List.of("the tide", "is out"), rows("the tide is out", 8));
    }

    @Example
    void wideTextBreaksAnywhereButBeforeAFullStop() {
        assertEquals(List.of("潮が引い", "た。海"), rows("潮が引いた。海", 10));
    }

    private static List<String> rows(String text, int columns) {
        return WordWrap.rows(new AttributedString(text), AttributedString.EMPTY, AttributedString.EMPTY, columns)
                .stream()
                .map(AttributedString::toString)
                .toList();
    }
}
