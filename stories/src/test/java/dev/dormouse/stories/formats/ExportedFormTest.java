package dev.dormouse.stories.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.InkImporter;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.runtime.Program;
import dev.dormouse.stories.conformance.Corpus;
import dev.dormouse.stories.conformance.Form;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A story's source and ink's export of it agree on the things that the corpus does not record. */
class ExportedFormTest {
    @ParameterizedTest
    @ValueSource(ints = {1050, 20_000})
    void gathersInARowPlayFromTheExport(int gathers) {
        // Ink nests each gather in the one before. The last one goes back to the one before it, once.
        StringBuilder source = new StringBuilder();
        StringBuilder json = new StringBuilder("{'inkVersion':21,'root':[[");
        for (int i = 0; i < gathers; i++) {
            source.append("- (gather_%d) Line %d.\n".formatted(i, i));
            json.append("['^Line %d.','\\n',".formatted(i));
        }
        source.append("{gather_%d < 2:-> gather_%d}\n".formatted(gathers - 1, gathers - 2));
        json.append("'ev',{'CNT?':'.^'},2,'<','/ev',{'->':'.^.^','c':true},['done',{'#n':'g-0'}],");
        for (int i = gathers - 1; i >= 0; i--) {
            json.append("{'#f':5,'#n':'gather_%d'}],".formatted(i));
        }
        json.append("null],'done',null],'listDefs':{}}");
        List<String> lines =
                lines(InkImporter.importText(json.toString().replace('\'', '"')).program());
        assertEquals(gathers + 2, lines.size());
        assertEquals(lines(InkCompiler.compileText(source.toString()).program()), lines);
    }

    private static List<String> lines(Program program) {
        List<String> lines = new ArrayList<>();
        program.start(0).nextLines(line -> lines.add(line.text()));
        return lines;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    '# a;INCLUDE one.ink;Text.' | '# b' | '' | a b
                    '# a;INCLUDE one.ink;# c' | '# b' | '' | a b
                    'INCLUDE one.ink;INCLUDE two.ink' | '# a' | '# b' | a
                    '# a;INCLUDE one.ink' | '# b;INCLUDE two.ink' | 'VAR x = 1;# c;Text.' | a b c
                    '# a;INCLUDE one.ink' | '# b;* Go' | '' | a
                    'INCLUDE one.ink' | '# b;* Go' | '' | b
                    '# a;INCLUDE one.ink;# c' | '== knot;-> END' | '' | a
                    'VAR x = 1;- (first);- (second) # a' | '' | '' | a
                    '# a;- # b' | '' | '' | a
                    """)
    void globalTagsRunOnIntoIncludedFiles(String main, String one, String two, String tags) throws IOException {
        Map<String, String> files = Map.of(
                "story.ink",
                main.replace(';', '\n'),
                "one.ink",
                one.replace(';', '\n'),
                "two.ink",
                two.replace(';', '\n'));
        Program program =
                InkCompiler.compile("story.ink", SourceResolver.of(files)).program();
        assertEquals(List.of(tags.split(" ")), program.globalTags());
    }

    @Test
    void theCorpusHasTheSameTagsInBothForms() throws IOException {
        int tagged = 0;
        for (Path folder : Corpus.cases()) {
            Path source = folder.resolve("story.ink");
            if (Form.SOURCE.existsFor(source) && Form.INK_JSON.existsFor(source)) {
                Map<String, List<String>> tags = tagsOf(Form.INK_JSON.load(source));
                assertEquals(tags, tagsOf(Form.SOURCE.load(source)), Corpus.nameOf(folder));
                tagged += tags.size();
            }
        }
        assertTrue(tagged > 0);
    }

    private static Map<String, List<String>> tagsOf(Program program) {
        Map<String, List<String>> tags = new TreeMap<>(Map.of("", program.globalTags()));
        program.knots().forEach(knot -> tags.put(knot.path(), knot.tags()));
        tags.values().removeIf(List::isEmpty);
        return tags;
    }
}
