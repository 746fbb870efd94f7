package dev.dormouse.stories.translation;

import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import dev.dormouse.compiler.internal.translation.files.Catalog;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.SourceUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes valid translations of any story. */
public final class Translators {
    /** A cipher moves each English letter to a private part of Unicode, so it can be undone in any output. */
    private static final int SHIFT = 0xE000;

    private Translators() {}

    public static SourceStory compile(String source) {
        try {
            Diagnostics diagnostics = new Diagnostics();
            SourceStory story =
                    SourceStory.compile("story.ink", SourceResolver.of(Map.of("story.ink", source)), diagnostics);
            if (story == null) {
                throw new AssertionError(diagnostics.all().get(0).render());
            }
            return story;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file in which every unit is translated. */
    public static byte[] file(
            SourceStory story, String language, CatalogFormat format, Function<SourceUnit, String> translator) {
        Map<List<String>, SourceUnit> units = new HashMap<>();
        story.units().all().forEach(unit -> units.put(List.of(unit.id(), unit.text()), unit));
        Catalog catalog = story.catalog(Translation.empty(story.units(), language));
        catalog.entries.forEach(
                entry -> entry.translation = translator.apply(units.get(List.of(entry.id, entry.source))));
        return format.write(catalog);
    }

    /** The same text and logic, in other letters. */
    public static String encipher(SourceUnit unit) {
        return write(unit, pieces -> pieces, Translators::encipher);
    }

    private static String encipher(String text) {
        return text.codePoints()
                .map(c -> c < 128 && Character.isLetter(c) ? c + SHIFT : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    static String decipher(String text) {
        return text.codePoints()
                .map(c -> c >= SHIFT && c < SHIFT + 128 ? c - SHIFT : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** Moves, repeats and drops braces, and picks words by values and by the given shared variables. */
    static String scramble(SourceUnit unit, List<String> variables, Random random) {
        String text = write(
                unit,
                pieces -> {
                    List<Piece> mixed = new ArrayList<>();
                    for (Piece piece : pieces) {
                        mixed.addAll(Collections.nCopies(piece instanceof Piece.Slot ? random.nextInt(3) : 1, piece));
                    }
                    Collections.shuffle(mixed, random);
                    return mixed;
                },
                Translators::encipher);
        if (isTerm(unit)) {
            return text;
        }
        List<String> arguments = new ArrayList<>(variables);
        for (Piece piece : unit.start()) {
            if (piece instanceof Piece.Slot slot
                    && slot.kind() == Piece.Kind.PRINT
                    && !slot.logic().contains("{")) {
                arguments.add(slot.logic());
            }
        }
        if (arguments.isEmpty() || random.nextBoolean()) {
            return "§" + text;
        }
        String cases = random.nextBoolean()
                ? ", plural, =0 {§} one {§#} few {§§#} many {§§§#} other {#§}}"
                : ", select, true {§} other {§§}}";
        return "{" + arguments.get(random.nextInt(arguments.size())) + cases + text;
    }

    private static boolean isTerm(SourceUnit unit) {
        return unit.kind() == SourceUnit.Kind.STRING || unit.kind() == SourceUnit.Kind.LIST_ITEM;
    }

    private static String write(
            SourceUnit unit, Function<List<Piece>, List<Piece>> order, Function<String, String> words) {
        if (isTerm(unit)) {
            return words.apply(unit.text());
        }
        String start = write(unit.start(), order, words);
        return unit.kind() == SourceUnit.Kind.LINE
                        || (unit.choiceOnly().isEmpty() && unit.chosen().isEmpty())
                ? start
                : start + "[" + write(unit.choiceOnly(), order, words) + "]" + write(unit.chosen(), order, words);
    }

    private static String write(
            List<Piece> pieces, Function<List<Piece>, List<Piece>> order, Function<String, String> words) {
        StringBuilder out = new StringBuilder();
        for (Piece piece : order.apply(pieces)) {
            if (piece instanceof Piece.Text text) {
                out.append(words.apply(text.text()).replaceAll("[\\\\{}|\\[\\]#<>:!&~$,-]", "\\\\$0"));
            } else if (piece instanceof Piece.Glue) {
                out.append("<>");
            } else if (piece instanceof Piece.Slot slot) {
                out.append('{').append(slot.logic()).append(slot.kind() == Piece.Kind.CONDITION ? ":" : "");
                out.append(slot.branches().stream()
                        .map(branch -> write(branch, order, words))
                        .collect(Collectors.joining("|")));
                out.append('}');
            }
        }
        return out.toString();
    }
}
