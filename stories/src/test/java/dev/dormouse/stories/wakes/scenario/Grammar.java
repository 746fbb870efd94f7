package dev.dormouse.stories.wakes.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Weighted rules for making text. A rule is a heading, then its productions as {@code weight | text}; a line with no
 * weight continues the production above. In a production, {@code $rule} stands for one of that rule's productions, and
 * {@code $rule*3} for one to three, a line each. A rule's first production is its simplest, and must not lead back to
 * it. A heading such as {@code @bag red green} is a declaration, which a story needs if it has any of those words.
 */
final class Grammar {
    private static final Pattern NONTERMINAL = Pattern.compile("(\\$[a-z]+)(?:\\*(\\d+))?");
    private static final int MAX_DEPTH = 9;

    private record Production(int weight, String text) {}

    private final Map<String, List<Production>> rules = new LinkedHashMap<>();

    /** A later resource adds its productions to the rules of an earlier one. */
    Grammar(String... resources) {
        for (String resource : resources) {
            add(resource);
        }
    }

    private void add(String resource) {
        List<Production> productions = List.of();
        for (String line : read(resource).lines().toList()) {
            if (line.startsWith("$") || line.startsWith("@")) {
                productions = rules.computeIfAbsent(line, unused -> new ArrayList<>());
            } else if (line.startsWith(" ")) {
                String weight = line.substring(0, line.indexOf('|')).strip();
                String text = line.substring(line.indexOf('|') + 1).strip();
                Production above = weight.isEmpty() ? productions.remove(productions.size() - 1) : null;
                productions.add(
                        above == null
                                ? new Production(Integer.parseInt(weight), text)
                                : new Production(above.weight, above.text + "\n" + text));
            }
        }
    }

    private static String read(String resource) {
        try (InputStream in = Grammar.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> declarations() {
        return rules.keySet().stream().filter(rule -> rule.startsWith("@")).toList();
    }

    /** Leaves out about a third of the productions, so that each story uses a few features often, and they interact. */
    Deriver deriver(Random random) {
        Map<String, List<Production>> kept = new LinkedHashMap<>();
        rules.forEach((rule, productions) -> kept.put(
                rule,
                productions.stream()
                        .filter(production ->
                                production.equals(productions.get(0)) || production.weight > 3 || random.nextInt(3) > 0)
                        .toList()));
        return new Deriver(kept, random);
    }

    Derivation simplest(String rule) {
        return new Deriver(rules, new Random(0)).derive(rule, MAX_DEPTH);
    }

    /** Makes random derivations. */
    static final class Deriver {
        private final Map<String, List<Production>> rules;
        private final Random random;

        private Deriver(Map<String, List<Production>> rules, Random random) {
            this.rules = rules;
            this.random = random;
        }

        Derivation derive(String rule) {
            return derive(rule, 0);
        }

        private Derivation derive(String rule, int depth) {
            String production = (depth < MAX_DEPTH
                            ? choose(rules.get(rule))
                            : rules.get(rule).get(0))
                    .text;
            List<String> texts = new ArrayList<>();
            List<Derivation> parts = new ArrayList<>();
            int end = 0;
            for (Matcher nonterminal = NONTERMINAL.matcher(production); nonterminal.find(); end = nonterminal.end()) {
                texts.add(production.substring(end, nonterminal.start()));
                parts.add(
                        nonterminal.group(2) == null
                                ? derive(nonterminal.group(1), depth + 1)
                                : repeat(nonterminal.group(1), Integer.parseInt(nonterminal.group(2)), depth + 1));
            }
            texts.add(production.substring(end));
            return new Derivation(rule, texts, parts);
        }

        private Derivation repeat(String rule, int most, int depth) {
            List<Derivation> lines = new ArrayList<>();
            for (int count = depth < MAX_DEPTH ? 1 + random.nextInt(most) : 1; count > 0; count--) {
                lines.add(derive(rule, depth));
            }
            return Derivation.ofLines(lines);
        }

        private Production choose(List<Production> productions) {
            int draw = random.nextInt(
                    productions.stream().mapToInt(Production::weight).sum());
            int index = 0;
            for (; draw >= productions.get(index).weight; index++) {
                draw -= productions.get(index).weight;
            }
            return productions.get(index);
        }
    }
}
