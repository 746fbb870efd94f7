package dev.dormouse.compiler.internal.tools.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.Goldens;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final List<String> FRAGMENTS = List.of(
            "{",
            "}",
            "\n}",
            "|",
            ":",
            "-> ",
            "<- ",
            "(",
            ")",
            "\n* ",
            "\n~ ",
            "\n== ",
            "\n= ",
            "/*",
            "\"",
            "#@",
            ".",
            ",",
            "x",
            "🦉",
            "\nTODO: a\n",
            "\nINCLUDE ");

    static Snapshot of(Map<String, String> files, ParseCache cache) throws IOException {
        return Snapshot.of("main.ink", SourceResolver.of(files), cache, () -> false);
    }

    /** Random edits pile up in a story of several files, with one cache. Every question must have an answer too. */
    @Test
    void aPreviewHasTheMistakesOfItsFileAndNoOthers() throws IOException {
        SourceResolver files = SourceResolver.of(Map.of(
                "main.ink", "INCLUDE stock.ink\nINCLUDE shop.ink\n-> shop\n",
                "stock.ink", "=== stock\n#@table\nVAR prices = 0\nVAR exit = -> stock\n-> nowhere\n",
                "shop.ink", "=== shop\n{GET(prices, 1)} {pricez}\n* [Out] -> exit\n* [In] -> stok\n= back\nLoose.\n"));
        List<Report> previewed = new ArrayList<>();
        Snapshot whole = Snapshot.of("main.ink", files, new ParseCache(), () -> false, new Snapshot.Preview() {
            @Override
            public Set<String> files() {
                return Set.of("shop.ink");
            }

            @Override
            public void show(String file, List<Report> reports) {
                previewed.addAll(reports);
            }
        });
        assertEquals(3, previewed.size());
        assertEquals(
                whole.reports().stream()
                        .map(Report::diagnostic)
                        .filter(found -> found.file().equals("shop.ink"))
                        .toList(),
                previewed.stream().map(Report::diagnostic).toList());
    }

    @Test
    void reportsWhatCheckReportsAfterAnyEdits() throws IOException {
        Path stories = Path.of(System.getProperty("dormouse.root"), "stories/ink");
        Map<String, String> original =
                new TreeMap<>(Map.of("main.ink", Goldens.read(stories.resolve("spring-tide.ink"))));
        for (String name : IncludedFiles.of("spring-tide.ink", SourceResolver.folder(stories))) {
            original.put(name, Goldens.read(stories.resolve(name)));
        }
        assertTrue(original.size() > 3);
        List<String> names = List.copyOf(original.keySet());
        Map<String, String> files = new TreeMap<>();
        ParseCache cache = new ParseCache();
        Random random = new Random(1);
        for (int edit = 0; edit < Integer.getInteger("edits", 120); edit++) {
            if (edit % 6 == 0) {
                files.putAll(original);
            }
            String name = names.get(random.nextInt(names.size()));
            String text = files.get(name);
            int at = random.nextInt(text.length() - 20);
            files.put(
                    name,
                    text.substring(0, at)
                            + FRAGMENTS.get(random.nextInt(FRAGMENTS.size()))
                            + text.substring(at + random.nextInt(20)));
            Snapshot snapshot = of(files, cache);
            List<Diagnostic> expected = check(files);
            List<Diagnostic> actual =
                    snapshot.reports().stream().map(Report::diagnostic).toList();
            assertEquals(
                    expected, snapshot.hasAllFiles() ? actual : actual.subList(0, expected.size()), "edit " + edit);
            askEverything(snapshot, name);
        }
    }

    private static List<Diagnostic> check(Map<String, String> files) throws IOException {
        Compilation compiled = InkCompiler.compile("main.ink", SourceResolver.of(files));
        List<Diagnostic> all = new ArrayList<>(compiled.diagnostics());
        if (compiled.succeeded()) {
            all.addAll(Lints.of(compiled.program(), SourceResolver.of(files)));
        }
        return all;
    }

    private static void askEverything(Snapshot snapshot, String file) {
        for (Section section : snapshot.sectionsIn(file)) {
            for (Occurrence name : snapshot.index(section).occurrences()) {
                assertNotNull(snapshot.occurrenceAt(file, name.span().start()));
                CursorContext context =
                        CursorContext.at(name.span().file(), name.span().end());
                assertTrue(context.start() <= name.span().end());
                WakeIndex.ConditionSite condition =
                        snapshot.wakes().conditionAt(file, name.span().start());
                if (condition != null && condition.isWaitedOn()) {
                    for (int cell : snapshot.wakes().cellsReadBy(condition)) {
                        assertFalse(snapshot.wakes().cell(cell).name().isEmpty());
                        assertTrue(snapshot.wakes().waitsOn(new int[] {cell}).contains(condition));
                    }
                }
            }
        }
    }

    @Test
    void parsesOnlyTheFilesThatHaveChanged() throws IOException {
        Map<String, String> files = new HashMap<>(Map.of(
                "main.ink",
                "INCLUDE a.ink\nINCLUDE b.ink\n-> a",
                "a.ink",
                "== a\nTODO: more\n-> b",
                "b.ink",
                "== b\n-> END"));
        ParseCache cache = new ParseCache();
        Snapshot first = of(files, cache);
        files.put("b.ink", "== b\nNew.\n-> END");
        Snapshot second = of(files, cache);
        assertSame(
                first.sectionsIn("a.ink").get(0).node(),
                second.sectionsIn("a.ink").get(0).node());
        assertNotSame(
                first.sectionsIn("b.ink").get(0).node(),
                second.sectionsIn("b.ink").get(0).node());
        assertEquals(1, second.reports().size());
    }

    @Test
    void aMissingFileHidesOnlyTheUnknownNames() throws IOException {
        Snapshot snapshot =
                of(Map.of("main.ink", "INCLUDE gone.ink\nVAR a = 1\nVAR a = 2\n-> elsewhere"), new ParseCache());
        assertEquals(
                List.of(FileCode.UNREADABLE_INCLUDE.id(), SemanticCode.DECLARED_TWICE.id()),
                snapshot.reports().stream()
                        .map(report -> report.diagnostic().code())
                        .toList());
    }

    @Test
    void repeatedIdsAreFoundWhereverTheyAre() throws IOException {
        Map<String, String> files = Map.of(
                "main.ink",
                "INCLUDE a.ink\nINCLUDE b.ink\n-> b",
                "a.ink",
                "One. #id:x",
                "b.ink",
                "== b\n* Two. // #id:x\n- Three. # id:x\n-> END");
        List<Diagnostic> found = of(files, new ParseCache()).reports().stream()
                .map(Report::diagnostic)
                .toList();
        assertEquals(check(files), found);
        assertEquals(
                List.of("W0501", "W0501"), found.stream().map(Diagnostic::code).toList());
    }

    @Test
    void stopsWhenItIsOutdated() {
        assertThrows(
                CancellationException.class,
                () -> Snapshot.of("a.ink", SourceResolver.of(Map.of("a.ink", "A.")), new ParseCache(), () -> true));
    }
}
