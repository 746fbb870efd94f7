package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.translation.files.Entry;
import dev.dormouse.compiler.internal.units.SourceUnit;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Works out which entry of a file belongs to which unit of a story that may have been edited since. A pair is
 * <em>sure</em> only if no other reading of the edit would give the unit another translation.
 */
final class Pairing {
    /** A unit of the story or an entry of the file, with the texts around it. */
    static final class Item {
        final String id;
        final String text;
        final String knot;
        final @Nullable Entry entry;
        String before = "";
        String after = "";

        /** How many in its knot have its text, and which of them it is. */
        int copies;

        int copy;

        /** Stands for all the texts of its knot, in order. */
        long knotHash;

        @Nullable
        Item partner;

        boolean sure;

        Item(String id, String text, String knot, @Nullable Entry entry) {
            this.id = Normalizer.normalize(id, Normalizer.Form.NFC);
            // Editors and spreadsheets trim cells, compose accents and put in no-break spaces.
            this.text = Normalizer.normalize(text.replace('\u00a0', ' ').strip(), Normalizer.Form.NFC);
            this.knot = Normalizer.normalize(knot, Normalizer.Form.NFC);
            this.entry = entry;
        }
    }

    /** In the order that they were given. */
    final List<Item> units = new ArrayList<>();

    final List<Item> entries = new ArrayList<>();

    Pairing(List<SourceUnit> story, List<Entry> file) {
        Set<String> writtenIds = new HashSet<>();
        for (SourceUnit unit : story) {
            Item item = new Item(unit.id(), unit.text(), unit.knot(), null);
            units.add(item);
            if (unit.hasWrittenId()) {
                writtenIds.add(item.id);
            }
        }
        if (file.isEmpty()) {
            return;
        }
        file.forEach(entry -> entries.add(new Item(entry.id, entry.source, entry.knot, entry)));
        List<Item> current = inStoryOrder(entries);
        List<Item> obsolete = entries.stream()
                .filter(item -> item.entry != null && item.entry.obsolete)
                .toList();
        describe(units, inUnitOrder(story));
        describe(
                current,
                current.stream()
                        .map(item -> item.entry == null ? "" : item.entry.file)
                        .toList());

        List<Item> named =
                units.stream().filter(unit -> writtenIds.contains(unit.id)).toList();
        pairInOrder(named, current, item -> List.of(item.id, item.text), true);
        pairInOrder(named, obsolete, item -> List.of(item.id, item.text), true);
        pairInOrder(named, current, item -> item.id, false);

        pairEqualTexts(current, obsolete);
        pairInOrder(units, obsolete, item -> List.of(item.id, item.text), false);
        pairInOrder(units, obsolete, item -> item.text, false);
        pairInOrder(units, current, item -> item.id, false);
        pairInOrder(named, obsolete, item -> item.id, false);
        Rewordings.pair(unpaired(units), unpaired(current));
    }

    private static List<String> inUnitOrder(List<SourceUnit> story) {
        return story.stream().map(unit -> unit.span().file().name()).toList();
    }

    /** A translator may have sorted the rows. Their files and lines give the order back. */
    private static List<Item> inStoryOrder(List<Item> entries) {
        List<Item> current = new ArrayList<>(entries);
        current.removeIf(item -> item.entry == null || item.entry.obsolete);
        current.sort(Comparator.<Item, String>comparing(item -> item.entry == null ? "" : item.entry.file)
                .thenComparingInt(item -> item.entry == null ? 0 : item.entry.line));
        return current;
    }

    /** Neighbours are those in the same knot, as knots move whole. */
    private static void describe(List<Item> items, List<String> files) {
        Map<List<String>, List<Item>> knots = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            knots.computeIfAbsent(List.of(files.get(i), items.get(i).knot), unused -> new ArrayList<>())
                    .add(items.get(i));
        }
        for (List<Item> knot : knots.values()) {
            Map<String, Integer> copies = new HashMap<>();
            long hash = 0;
            for (int i = 0; i < knot.size(); i++) {
                Item item = knot.get(i);
                item.before = i == 0 ? "" : knot.get(i - 1).text;
                item.after = i + 1 == knot.size() ? "" : knot.get(i + 1).text;
                item.copy = copies.merge(item.text, 1, Integer::sum);
                hash = 1_000_003 * hash + item.text.hashCode();
            }
            for (Item item : knot) {
                item.copies = copies.getOrDefault(item.text, 0);
                item.knotHash = hash;
            }
        }
    }

    static void pair(Item unit, Item entry, boolean sure) {
        unit.partner = entry;
        entry.partner = unit;
        unit.sure = sure;
    }

    private void pairEqualTexts(List<Item> current, List<Item> obsolete) {
        Map<String, SameText> byText = new HashMap<>(2 * units.size());
        List<SameText> texts = new ArrayList<>();
        for (Item unit : units) {
            SameText same = byText.computeIfAbsent(unit.text, unused -> new SameText());
            if (same.units.isEmpty()) {
                texts.add(same);
            }
            same.units.add(unit);
        }
        SameText gone = new SameText();
        current.forEach(entry -> byText.getOrDefault(entry.text, gone).current.add(entry));
        obsolete.forEach(entry -> byText.getOrDefault(entry.text, gone).obsolete.add(entry));
        texts.forEach(SameText::pair);
    }

    /** The units and the entries that have one text. */
    private static final class SameText {
        final List<Item> units = new ArrayList<>(1);
        final List<Item> current = new ArrayList<>(1);
        final List<Item> obsolete = new ArrayList<>();

        void pair() {
            pairIfAlone(units, current);
            if (units.size() > 1 || current.size() > 1) {
                pairUnique(item -> item.knot);
                pairUnique(item -> List.of(item.knotHash, item.knot, item.copy));
                pairUnique(item -> List.of(item.knotHash, item.copy));
                pairUnique(item -> List.of(item.knot, item.before, item.after));
                pairUnique(item -> List.of(item.knot, item.copies, item.copy, item.before));
                pairUnique(item -> List.of(item.knot, item.copies, item.copy, item.after));
                pairUnique(item -> List.of(item.before, item.after));
                pairRepeats();
            }
            if (current.isEmpty()) {
                pairIfAlone(units, obsolete);
            }
        }

        private static void pairIfAlone(List<Item> units, List<Item> entries) {
            if (units.size() == 1
                    && entries.size() == 1
                    && units.get(0).partner == null
                    && entries.get(0).partner == null) {
                Pairing.pair(units.get(0), entries.get(0), true);
            }
        }

        /** Pairs those whose key nothing else has, on either side. */
        private void pairUnique(Function<Item, Object> key) {
            if (unpaired(units).isEmpty()) {
                return;
            }
            Map<Object, List<Item>> entriesByKey = group(current, item -> true, key);
            group(units, item -> true, key)
                    .forEach((shared, same) -> pairIfAlone(same, entriesByKey.getOrDefault(shared, List.of())));
        }

        /** Lines that cannot be told apart. That does not matter if they are as many, and translated alike. */
        private void pairRepeats() {
            List<Item> same = unpaired(units);
            List<Item> found = unpaired(current);
            boolean sure = found.size() == same.size()
                    && found.size() > 1
                    && found.stream()
                                    .map(item -> item.entry == null ? "" : item.entry.translation)
                                    .distinct()
                                    .count()
                            == 1;
            pairInOrder(same, found, item -> item.id, sure);
            pairInOrder(same, found, item -> item.knot, sure);
            pairInOrder(same, found, item -> item.text, sure);
        }
    }

    private static void pairInOrder(List<Item> units, List<Item> candidates, Function<Item, Object> key, boolean sure) {
        if (units.isEmpty() || candidates.isEmpty()) {
            return;
        }
        Map<Object, List<Item>> entriesByKey = group(candidates, item -> item.partner == null, key);
        group(units, item -> item.partner == null, key).forEach((shared, same) -> {
            List<Item> found = entriesByKey.getOrDefault(shared, List.of());
            for (int i = 0; i < Math.min(same.size(), found.size()); i++) {
                pair(same.get(i), found.get(i), sure && found.size() <= same.size());
            }
        });
    }

    private static Map<Object, List<Item>> group(List<Item> items, Predicate<Item> wanted, Function<Item, Object> key) {
        Map<Object, List<Item>> groups = new LinkedHashMap<>();
        for (Item item : items) {
            if (wanted.test(item)) {
                groups.computeIfAbsent(key.apply(item), unused -> new ArrayList<>(1))
                        .add(item);
            }
        }
        return groups;
    }

    private static List<Item> unpaired(List<Item> items) {
        return items.stream().filter(item -> item.partner == null).toList();
    }
}
