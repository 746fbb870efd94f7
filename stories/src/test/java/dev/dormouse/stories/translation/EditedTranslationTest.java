package dev.dormouse.stories.translation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.translation.files.Catalog;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.compiler.internal.translation.files.Entry;
import dev.dormouse.stories.wakes.Coverage;
import dev.dormouse.stories.wakes.Seeded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;

/** Under edits to a story, no translation is lost, and none reaches another line without being marked for review. */
class EditedTranslationTest {
    private static final List<String> REPEATED = List.of("Yes.", "No.", "You wait.");

    /** The test knows a line by its number, which is in its comment and its translation and never helps the update. */
    private record Line(int number, String text) {
        boolean isHeading() {
            return text.startsWith("==");
        }
    }

    private int numbers;

    @Property(tries = 400)
    @AddLifecycleHook(Seeded.class)
    void everyTranslationStaysWithItsLineOrIsMarked(@ForAll long seed) {
        Random random = new Random(seed);
        CatalogFormat format = CatalogFormat.values()[random.nextInt(3)];
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            lines.add(i % 8 == 0 ? new Line(0, "== knot" + i) : newLine(random));
        }
        List<Line> before = List.copyOf(lines);
        byte[] file = Translators.file(compile(lines), "fr", format, unit -> "T" + unit.comment());
        for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
            edit(lines, random);
        }

        Catalog updated = update(compile(lines), format, shuffled(format, file, random));

        assertEquals(
                before.stream()
                        .filter(line -> !line.isHeading())
                        .map(line -> "T" + line.number())
                        .sorted()
                        .toList(),
                updated.entries.stream()
                        .filter(Entry::isTranslated)
                        .map(entry -> entry.translation)
                        .sorted()
                        .toList());
        for (Entry entry : updated.entries) {
            if (entry.obsolete) {
                continue;
            }
            Line now = new Line(Integer.parseInt(entry.comment), entry.source);
            if (entry.isTranslated() && !entry.needsReview) {
                assertTrue(
                        (before.contains(now) && entry.translation.equals("T" + now.number()))
                                || isIndistinguishable(entry, before, lines),
                        () -> entry.translation + " is on " + now + " after\n" + text(before) + "\nbecame\n"
                                + text(lines));
            }
            if (before.contains(now) && !REPEATED.contains(now.text())) {
                assertEquals("T" + now.number() + false, entry.translation + entry.needsReview);
            }
        }
        Coverage.require("one to review", updated.entries.stream().anyMatch(entry -> entry.needsReview), 20);
        Coverage.require("one obsolete", updated.entries.stream().anyMatch(entry -> entry.obsolete), 20);
    }

    /** One line may have taken the place of another with its text. No file could show that. */
    private static boolean isIndistinguishable(Entry entry, List<Line> before, List<Line> after) {
        Line owner = new Line(Integer.parseInt(entry.translation.substring(1)), entry.source);
        Line holder = new Line(Integer.parseInt(entry.comment), entry.source);
        return REPEATED.contains(entry.source)
                && before.contains(owner)
                && !surroundings(owner, before).equals(surroundings(owner, after))
                && !surroundings(holder, before).equals(surroundings(holder, after));
    }

    /** Its neighbours' texts, and its knot's place among the knots. */
    private static List<Object> surroundings(Line line, List<Line> lines) {
        int at = lines.indexOf(line);
        return at < 0
                ? List.of()
                : List.of(
                        lines.get(at - 1).text(),
                        at + 1 < lines.size() ? lines.get(at + 1).text() : "",
                        lines.subList(0, at).stream().filter(Line::isHeading).count());
    }

    private Line newLine(Random random) {
        StringBuilder text = new StringBuilder("The");
        for (int word = 0; word < 6; word++) {
            text.append(' ').append(Integer.toString(random.nextInt(1 << 24), 36));
        }
        return new Line(++numbers, random.nextInt(3) == 0 ? REPEATED.get(random.nextInt(3)) : text + ".");
    }

    private void edit(List<Line> lines, Random random) {
        int at = 1 + random.nextInt(lines.size() - 1);
        Line line = lines.get(at);
        if (line.isHeading()) {
            lines.set(at, new Line(0, line.text() + "x"));
            return;
        }
        switch (random.nextInt(4)) {
            case 0 -> lines.add(at, newLine(random));
            case 1 -> lines.remove(at);
            case 2 -> lines.add(1 + random.nextInt(lines.size() - 1), lines.remove(at));
            default -> lines.set(at, new Line(line.number(), "Well" + ++numbers + ", " + line.text()));
        }
    }

    private static String text(List<Line> lines) {
        return lines.stream().map(line -> line.text() + " // " + line.number()).collect(Collectors.joining("\n"));
    }

    private static SourceStory compile(List<Line> lines) {
        return Translators.compile(text(lines).replaceAll("(?m)^== .*$", "-> END\n$0") + "\n-> END");
    }

    private static byte[] shuffled(CatalogFormat format, byte[] file, Random random) {
        Catalog catalog = CatalogFormat.read(name(format), file, new Diagnostics());
        Collections.shuffle(catalog.entries, random);
        return format.write(catalog);
    }

    private static String name(CatalogFormat format) {
        return "fr." + format.name();
    }

    /** What a second reading of the updated file gives. */
    private static Catalog update(SourceStory story, CatalogFormat format, byte[] file) {
        Diagnostics diagnostics = new Diagnostics();
        byte[] updated =
                format.write(story.catalog(Translation.read(story.units(), name(format), file, "", diagnostics)));
        Catalog catalog = CatalogFormat.read(name(format), updated, diagnostics);
        assertEquals(List.of(), diagnostics.all());
        return catalog;
    }

    private static List<String> update(String before, String after) {
        byte[] file = Translators.file(
                Translators.compile(before),
                "fr",
                CatalogFormat.PO,
                unit -> "T" + unit.span().line());
        return update(Translators.compile(after), CatalogFormat.PO, file).entries.stream()
                .map(entry -> entry.source + "=" + entry.translation + (entry.needsReview ? " review" : "")
                        + (entry.previousSource.isEmpty() ? "" : " was " + entry.previousSource)
                        + (entry.obsolete ? " obsolete" : ""))
                .toList();
    }

    @Test
    void aRewordedLineIsMarkedEvenIfItMovedAndALostOneIsObsolete() {
        assertEquals(
                List.of(
                        "Keep.=T2",
                        "Stay.=T4",
                        "The tide is far out today.=T1 review was The tide is out today.",
                        "Gone for good.=T3 obsolete"),
                update(
                        "The tide is out today.\nKeep.\nGone for good.\nStay.",
                        "Keep.\nStay.\n== k\nThe tide is far out today.\n-> END"));
    }

    @Test
    void aWrittenIdHoldsALineThroughAnyRewording() {
        assertEquals(
                List.of("Other.=T2", "Nothing alike=T1 review was Hello"),
                update("Hello #id:a\nOther.", "Other.\nNothing alike #id:a"));
    }

    @Test
    void aRepeatedLineKeepsItsOwnTranslationWhenAnotherIsPutBeforeIt() {
        assertEquals(
                List.of("Yes.=", "A=T1", "Yes.=T2", "B=T3", "Yes.=T4"),
                update("A\nYes.\nB\nYes.", "Yes.\nA\nYes.\nB\nYes."));
    }

    @Test
    void aRepeatedLineIsNotMarkedWhenOnlyItsNeighbourChanges() {
        assertFalse(update("A a a\nYes.\nB\nYes.", "A a a!\nYes.\nB\nYes.").stream()
                .anyMatch(entry -> entry.matches("Yes.*review")));
    }
}
