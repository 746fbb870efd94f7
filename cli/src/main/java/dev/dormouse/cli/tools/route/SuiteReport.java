package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.tools.inspect.Wording;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the results of routes for a person, with the failures last, where a terminal leaves them in view. */
public final class SuiteReport {
    private static final int UNSEEN_SHOWN = 20;
    private static final int QUOTED_CHARACTERS = 70;

    private SuiteReport() {}

    public static void print(RouteSuite suite, boolean allUnseen, Console console) {
        Map<String, Location> lines = linesOf((LoadedProgram) suite.story.program());
        List<Location> unseen = lines.entrySet().stream()
                .filter(line -> !suite.seenIds.contains(line.getKey()))
                .map(Map.Entry::getValue)
                .sorted(InstrumentedStory.SOURCE_ORDER)
                .toList();
        printUnseen(
                unseen,
                allUnseen ? unseen.size() : UNSEEN_SHOWN,
                new SourceLines(StoryFile.quotableSource(suite.story.path())),
                console);
        for (RouteSuite.Result result : suite.results) {
            console.print((result.failure() == null ? "passed  " : "FAILED  ") + SafeText.of(result.file()) + "\n");
        }
        for (RouteSuite.Result result : suite.results) {
            RouteFailure failure = result.failure();
            console.print(failure == null ? "" : "\n" + failure.text(result.file()));
        }
        console.print("\n" + Wording.number(suite.results.size() - suite.failures()) + " of "
                + Wording.count(suite.results.size(), "route") + " passed."
                + (lines.isEmpty()
                        ? ""
                        : " Saw " + Wording.number(lines.size() - unseen.size()) + " of "
                                + Wording.count(lines.size(), "line") + ".")
                + "\n");
    }

    /** The story's lines and choices, by id. A story from ink's JSON has none. */
    private static Map<String, Location> linesOf(LoadedProgram program) {
        Map<String, Location> lines = new LinkedHashMap<>();
        UnitTable table = program.executable().units().table();
        for (int i = 0; i < table.ranges().length; i += UnitTable.RANGE_WORDS) {
            int index = table.ranges()[i + 2];
            UnitTable.Unit unit = index == Bytecode.NONE ? null : table.units().get(index);
            if (unit != null
                    && !unit.id().isEmpty()
                    && unit.kind() != UnitTable.Kind.LITERAL
                    && unit.kind() != UnitTable.Kind.ITEM) {
                lines.putIfAbsent(unit.id(), program.executable().locate(table.ranges()[i]));
            }
        }
        return lines;
    }

    private static void printUnseen(List<Location> unseen, int limit, SourceLines sources, Console console) {
        if (unseen.isEmpty()) {
            return;
        }
        console.print("Lines that no route saw\n\n");
        for (Location at : unseen.subList(0, Math.min(limit, unseen.size()))) {
            String text = sources.line(at.file(), at.line())
                    .map(line -> line.text().strip())
                    .orElse("");
            console.print("  "
                    + SafeText.of((Wording.line(at) + "  " + Wording.shorten(text, QUOTED_CHARACTERS)).strip()) + "\n");
        }
        console.print(
                unseen.size() > limit
                        ? "  and " + Wording.number(unseen.size() - limit) + " more; --unseen lists them all\n\n"
                        : "\n");
    }
}
