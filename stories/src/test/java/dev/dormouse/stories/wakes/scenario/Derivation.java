package dev.dormouse.stories.wakes.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Text that remembers how the grammar made it, so that it can shrink and stay well formed.
 *
 * @param texts what stands before, between and after the parts
 */
record Derivation(String rule, List<String> texts, List<Derivation> parts) {
    private static final String LINES = "lines";

    static Derivation ofLines(List<Derivation> lines) {
        List<String> texts = new ArrayList<>(Collections.nCopies(lines.size() + 1, "\n"));
        texts.set(0, "");
        texts.set(lines.size(), "");
        return new Derivation(LINES, texts, lines);
    }

    String text() {
        return appendTo(new StringBuilder()).toString();
    }

    private StringBuilder appendTo(StringBuilder text) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).appendTo(text.append(texts.get(i)));
        }
        return text.append(texts.get(parts.size()));
    }

    /** Derivations that differ from this in one part, the largest cuts first. */
    Stream<Derivation> variants(Function<String, Derivation> simplest) {
        Stream<Derivation> own = rule.equals(LINES)
                ? withFewerLines()
                : Stream.concat(
                        Stream.of(simplest.apply(rule)), descendants().filter(inner -> inner.rule.equals(rule)));
        return Stream.concat(own, withVariedParts(simplest));
    }

    Stream<Derivation> withVariedParts(Function<String, Derivation> simplest) {
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(i -> parts.get(i).variants(simplest).map(variant -> with(i, variant)));
    }

    private Stream<Derivation> withFewerLines() {
        return Stream.iterate(parts.size(), cut -> cut > 0, cut -> cut / 2)
                .flatMap(cut -> Stream.iterate(0, from -> from + cut <= parts.size(), from -> from + cut)
                        .map(from -> without(from, from + cut)));
    }

    private Stream<Derivation> descendants() {
        return parts.stream().flatMap(part -> Stream.concat(Stream.of(part), part.descendants()));
    }

    private Derivation with(int index, Derivation part) {
        List<Derivation> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return new Derivation(rule, texts, changed);
    }

    private Derivation without(int from, int to) {
        List<Derivation> kept = new ArrayList<>(parts);
        kept.subList(from, to).clear();
        return ofLines(kept);
    }
}
