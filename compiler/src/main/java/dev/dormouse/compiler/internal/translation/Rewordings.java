package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.translation.Pairing.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Guesses which new lines are old ones reworded, by their letters and their neighbours. Each entry is compared with a
 * few lines only, so the time is linear even if the whole story was rewritten.
 */
final class Rewordings {
    /** A word that more lines share than this says nothing about which one is meant. */
    private static final int MAX_SHARERS = 8;

    private static final int MAX_CLUES = 32;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final double NEIGHBOUR_SCORE = 0.25;
    private static final double MIN_SCORE = 0.5;

    private record Guess(Item unit, Item entry, double score) {}

    private Rewordings() {}

    static void pair(List<Item> units, List<Item> entries) {
        List<Item> translated = entries.stream()
                .filter(item -> item.entry != null && item.entry.isWorthKeeping())
                .toList();
        if (translated.isEmpty()) {
            return;
        }
        Map<String, List<Item>> byClue = new HashMap<>();
        Map<Item, long[]> trigrams = new HashMap<>();
        for (Item unit : units) {
            clues(unit)
                    .forEach(clue -> byClue.computeIfAbsent(clue, unused -> new ArrayList<>(1))
                            .add(unit));
        }
        List<Guess> guesses = new ArrayList<>();
        for (Item entry : translated) {
            Set<Item> candidates = new LinkedHashSet<>();
            for (String clue : clues(entry)) {
                List<Item> sharers = byClue.getOrDefault(clue, List.of());
                candidates.addAll(sharers.size() <= MAX_SHARERS ? sharers : List.of());
            }
            long[] old = trigrams(entry);
            for (Item unit : candidates) {
                double score = similarity(old, trigrams.computeIfAbsent(unit, Rewordings::trigrams));
                if (unit.knot.equals(entry.knot)) {
                    score += unit.before.equals(entry.before) ? NEIGHBOUR_SCORE : 0;
                    score += unit.after.equals(entry.after) ? NEIGHBOUR_SCORE : 0;
                }
                if (score >= MIN_SCORE) {
                    guesses.add(new Guess(unit, entry, score));
                }
            }
        }
        guesses.sort(Comparator.comparingDouble(Guess::score).reversed());
        for (Guess guess : guesses) {
            if (guess.unit.partner == null && guess.entry.partner == null) {
                Pairing.pair(guess.unit, guess.entry, false);
            }
        }
    }

    private static Set<String> clues(Item item) {
        Set<String> clues = new LinkedHashSet<>();
        clues.add(item.knot);
        clues.add(item.knot + "<" + item.before);
        clues.add(item.knot + ">" + item.after);
        String[] words = BETWEEN_WORDS.split(item.text.toLowerCase(Locale.ROOT), MAX_CLUES);
        for (int i = 0; i < words.length; i++) {
            clues.add(item.knot + " " + words[i]);
            clues.add((i == 0 ? "" : words[i - 1]) + "+" + words[i]);
        }
        return clues;
    }

    private static long[] trigrams(Item item) {
        String text = " " + item.text.toLowerCase(Locale.ROOT) + " ";
        long[] trigrams = new long[text.length() - 2];
        Arrays.setAll(
                trigrams, i -> (long) text.charAt(i) << 32 | (long) text.charAt(i + 1) << 16 | text.charAt(i + 2));
        Arrays.sort(trigrams);
        return trigrams;
    }

    /** Dice's coefficient of two sorted lists: 1 if they are equal, 0 if they share nothing. */
    private static double similarity(long[] a, long[] b) {
        int shared = 0;
        int i = 0;
        int j = 0;
        while (i < a.length && j < b.length) {
            int order = Long.compare(a[i], b[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return 2.0 * shared / Math.max(1, a.length + b.length);
    }
}
