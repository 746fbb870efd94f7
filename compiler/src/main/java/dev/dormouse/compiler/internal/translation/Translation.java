package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.translation.files.Catalog;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.compiler.internal.translation.files.Entry;
import dev.dormouse.compiler.internal.units.SourceUnit;
import dev.dormouse.compiler.internal.units.TranslationCode;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A translator's file, brought up to date in memory with a story as it now stands. */
public final class Translation {
    /** Why a unit is shown in the source's language. */
    public enum Status {
        MISSING,
        OUT_OF_DATE
    }

    /** A unit that needs a translator. Its {@link SourceUnit#span} is the source line. */
    public record Gap(SourceUnit unit, Status status) {}

    private final Catalog catalog;

    /** The entry of each unit, in story order. Units with the same id and text share one. */
    private final List<Entry> entries = new ArrayList<>();

    private final List<SourceUnit> units;

    private Translation(Units all, Catalog catalog) {
        this.catalog = catalog;
        units = all.all();
        // Only an id that the story spells out can be repeated.
        Map<List<String>, Integer> written = new HashMap<>();
        List<SourceUnit> distinct = new ArrayList<>();
        int[] indices = new int[units.size()];
        for (int i = 0; i < indices.length; i++) {
            SourceUnit unit = units.get(i);
            Integer first =
                    unit.hasWrittenId() ? written.putIfAbsent(List.of(unit.id(), unit.text()), distinct.size()) : null;
            indices[i] = first == null ? distinct.size() : first;
            if (first == null) {
                distinct.add(unit);
            }
        }
        Pairing pairing = new Pairing(distinct, catalog.entries);
        catalog.entries = new ArrayList<>();
        for (int i = 0; i < distinct.size(); i++) {
            catalog.entries.add(update(distinct.get(i), pairing.units.get(i)));
        }
        for (int index : indices) {
            entries.add(catalog.entries.get(index));
        }
        addObsolete(pairing);
    }

    private void forEachUnit(BiConsumer<SourceUnit, Entry> action) {
        for (int i = 0; i < units.size(); i++) {
            action.accept(units.get(i), entries.get(i));
        }
    }

    /** A translation that has not been started. */
    public static Translation empty(Units units, String language) {
        Catalog catalog = new Catalog();
        catalog.language = language;
        return new Translation(units, catalog);
    }

    /**
     * Reads a file. A broken entry is reported, and counts as missing.
     *
     * @param assumedLanguage for a file that does not say; if empty, the file's name may
     * @return null if the whole file has been reported
     */
    public static @Nullable Translation read(
            Units units, String fileName, byte[] bytes, String assumedLanguage, Diagnostics diagnostics) {
        Catalog catalog = CatalogFormat.read(fileName, bytes, diagnostics);
        if (catalog == null) {
            return null;
        }
        String written = catalog.language.isEmpty() ? assumedLanguage : catalog.language;
        String tag = written.isEmpty() ? Cldr.tagInFileName(fileName) : Cldr.tag(written);
        if (tag == null) {
            diagnostics.report(
                    TranslationCode.UNREADABLE_FILE,
                    catalog.language.isEmpty() || catalog.languagePlace == null
                            ? new Span(new SourceFile(fileName, ""), 0, 0)
                            : catalog.languagePlace,
                    written.isEmpty()
                            ? "`" + fileName + "` does not say which language it is in"
                            : "`" + written + "` is not a language tag",
                    "",
                    "give a tag such as `fr` or `pt-BR` in its `Language` header, its `trgLang` or its `language` column");
            return null;
        }
        catalog.language = tag;
        return new Translation(units, catalog);
    }

    private static Entry update(SourceUnit unit, Pairing.Item item) {
        Pairing.Item old = item.partner;
        Entry entry = old == null || old.entry == null ? new Entry() : old.entry;
        entry.needsReview = entry.isTranslated() && (entry.needsReview || !item.sure);
        if (!entry.needsReview || entry.previousSource.equals(unit.text())) {
            entry.previousSource = "";
        } else if (entry.previousSource.isEmpty() && old != null && !old.text.equals(item.text)) {
            entry.previousSource = entry.source;
        }
        entry.obsolete = false;
        entry.id = unit.id();
        entry.source = unit.text();
        entry.file = unit.span().file().name();
        entry.line = unit.span().line();
        entry.knot = unit.knot();
        return entry;
    }

    /** Gettext refuses two entries with one id and one source, even if one is obsolete. */
    private void addObsolete(Pairing pairing) {
        Set<List<String>> taken = new HashSet<>();
        for (Pairing.Item item : pairing.entries) {
            Entry entry = Objects.requireNonNull(item.entry);
            if (item.partner == null && entry.isWorthKeeping()) {
                if (taken.isEmpty()) {
                    catalog.entries.forEach(current -> taken.add(List.of(current.id, current.source)));
                }
                String id = entry.id;
                for (int copy = 2; !taken.add(List.of(entry.id, entry.source)); copy++) {
                    entry.id = id + "-old" + (copy == 2 ? "" : copy);
                }
                entry.obsolete = true;
                catalog.entries.add(entry);
            }
        }
    }

    public String language() {
        return catalog.language;
    }

    /** The units that have no translation, or one that waits for review, in story order. */
    public List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        forEachUnit((unit, entry) -> {
            if (!entry.isTranslated() || entry.needsReview) {
                gaps.add(new Gap(unit, entry.needsReview ? Status.OUT_OF_DATE : Status.MISSING));
            }
        });
        return gaps;
    }

    /** Reports each gap at its entry, or at its source line if the file has no entry for it. */
    public void reportGaps(Diagnostics diagnostics) {
        forEachUnit((unit, entry) -> {
            if (entry.isTranslated() && !entry.needsReview) {
                return;
            }
            boolean missing = !entry.needsReview;
            diagnostics.report(
                    missing ? TranslationCode.MISSING : TranslationCode.OUT_OF_DATE,
                    entry.place == null ? unit.span() : entry.place,
                    TemplateParser.quote(entry.source) + " at " + unit.span()
                            + (missing
                                    ? " has no translation into `" + language() + "`"
                                    : " has a translation that needs review"),
                    entry.previousSource.isEmpty()
                            ? ""
                            : "this was made for " + TemplateParser.quote(entry.previousSource),
                    "");
        });
    }

    public int obsoleteCount() {
        return (int) catalog.entries.stream().filter(entry -> entry.obsolete).count();
    }

    /** Compiles what is translated. A unit that is refused is reported, and stays in the source's language. */
    public Language compile(Executable program, Diagnostics diagnostics) {
        LanguageBuilder language = new LanguageBuilder(catalog.language, program);
        forEachUnit((unit, entry) -> {
            if (entry.isTranslated() && !entry.needsReview) {
                List<TranslationError> problems;
                try {
                    problems = language.add(unit, entry.translation);
                } catch (TranslationError refusal) {
                    problems = List.of(refusal);
                }
                for (TranslationError problem : problems) {
                    diagnostics.report(
                            problem.code,
                            entry.place == null ? unit.span() : entry.place,
                            String.valueOf(problem.getMessage()),
                            "the translation of " + unit.span(),
                            problem.help);
                }
            }
        });
        return language.build();
    }

    /** What a file would hold now, for a story with this main file and in this language. */
    public Catalog catalog(String story, String sourceLanguage) {
        catalog.story = story;
        catalog.sourceLanguage = sourceLanguage;
        forEachUnit((unit, entry) -> {
            entry.speaker = unit.speaker();
            entry.comment = unit.comment();
        });
        return catalog;
    }
}
