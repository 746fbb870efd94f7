package dev.dormouse.stories.wakes.scenario;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Generates scenarios from {@code scenarios.grammar}. Use it as {@code @ForAll(supplier = Scenarios.class)}. */
public class Scenarios implements ArbitrarySupplier<Scenario> {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");

    private final Grammar grammar;

    public Scenarios() {
        this("/wakes/scenarios.grammar");
    }

    /** The grammar needs the rules {@code $story} and {@code $script}. */
    protected Scenarios(String... grammarResources) {
        grammar = new Grammar(grammarResources);
    }

    @Override
    public Arbitrary<Scenario> get() {
        return Arbitraries.fromGenerator(this::generate);
    }

    private ShrinkableScenario generate(Random random) {
        Grammar.Deriver deriver = grammar.deriver(random);
        List<String> rules = new ArrayList<>(List.of("$script", "$story"));
        rules.addAll(grammar.declarations());
        return new ShrinkableScenario(
                Derivation.ofLines(rules.stream().map(deriver::derive).toList()));
    }

    /** A scenario that can shrink. Its parts are the script, the story's opening, and every declaration. */
    private final class ShrinkableScenario implements Shrinkable<Scenario> {
        private final Derivation whole;
        private final Scenario scenario;

        ShrinkableScenario(Derivation whole) {
            this.whole = whole;
            String script = whole.parts().get(0).text();
            String opening = whole.parts().get(1).text();
            List<Derivation> declarations =
                    whole.parts().subList(2, whole.parts().size());
            List<String> source = needed(declarations, script + "\n" + opening);
            source.add(
                    (int) source.stream()
                            .takeWhile(text -> !text.contains("==="))
                            .count(),
                    opening);
            scenario = Scenario.of(String.join("\n", source), script);
        }

        /** Those that the text mentions, and those that they mention in turn. */
        private static List<String> needed(List<Derivation> declarations, String text) {
            Set<String> mentioned = new HashSet<>(words(text));
            String[] kept = new String[declarations.size()];
            for (int known = 0; known < mentioned.size(); ) {
                known = mentioned.size();
                for (int i = 0; i < kept.length; i++) {
                    Derivation declaration = declarations.get(i);
                    if (kept[i] == null && !Collections.disjoint(mentioned, words(declaration.rule()))) {
                        kept[i] = declaration.text();
                        mentioned.addAll(words(kept[i]));
                    }
                }
            }
            return Arrays.stream(kept).filter(Objects::nonNull).collect(toCollection(ArrayList::new));
        }

        private static List<String> words(String text) {
            return BETWEEN_WORDS
                    .splitAsStream(text)
                    .filter(word -> !word.isEmpty())
                    .toList();
        }

        @Override
        public Scenario value() {
            return scenario;
        }

        @Override
        public Stream<Shrinkable<Scenario>> shrink() {
            return whole.withVariedParts(grammar::simplest)
                    .<Shrinkable<Scenario>>map(ShrinkableScenario::new)
                    .filter(smaller -> smaller.distance().compareTo(distance()) < 0);
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(scenario.toString().length());
        }
    }
}
