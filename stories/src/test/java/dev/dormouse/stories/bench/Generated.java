package dev.dormouse.stories.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Stories of any size, named {@code KIND-SIZE}. */
final class Generated {

    private Generated() {}

    static Optional<String> story(String name) {
        String[] parts = name.split("-", 2);
        IntFunction<String> generator = switch (parts[0]) {
            case "novel" -> Generated::novel;
            case "globals" -> Generated::globals;
            case "journey" -> Generated::journey;
            case "chain" -> Generated::chain;
            case "ledger" -> Generated::ledger;
            case "inventory" -> Generated::inventory;
            case "web" -> Generated::web;
            case "town" -> conditions -> town(conditions, "~ SLEEP_UNTIL(cell_@ < 0)\n-> DONE\n");
            case "market" ->
                conditions -> town(conditions, "~ temp seen = cell_@\n~ SLEEP_UNTIL(cell_@ != seen)\n-> watcher_@\n");
            default -> null;
        };
        return Optional.ofNullable(generator).map(kind -> kind.apply(Integer.parseInt(parts[1])));
    }

    /** How many times a story is to be given its first choice. */
    static int picks(String name) {
        String[] parts = name.split("-", 2);
        return parts[0].equals("inventory") || parts[0].equals("ledger") ? Integer.parseInt(parts[1]) : 0;
    }

    private static String novel(int megabytes) {
        StringBuilder source = new StringBuilder("-> chapter_0\n");
        String chapter = chapter();
        int chapters = 0;
        while (source.length() < megabytes * 1_000_000) {
            source.append(fill(chapter, chapters++));
        }
        return source + "=== chapter_" + chapters + " ===\n-> END\n";
    }

    /** The language server's benchmark reads this file too. */
    private static String chapter() {
        try (InputStream in = Generated.class.getResourceAsStream("/bench/chapter.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String globals(int count) {
        return repeat("VAR cell_@ = @\n~ cell_@++\n", count) + "{cell_0}\n";
    }

    /** The sleep's row is found only at the far end of the chain. */
    private static String chain(int length) {
        return "VAR end = 1\n~ SLEEP_UNTIL(link_0() > 0)\n{link_0()}\n"
                + repeat("=== function link_@() ===\n~ return link_NEXT() + 1\n", length)
                + "=== function link_" + length + "() ===\n~ return end\n";
    }

    /** Every condition can reach every function, though a check calls only the first. */
    private static String web(int size) {
        return "VAR never = false\n-> DONE\n"
                + repeat("=== watcher_@ ===\n~ SLEEP_UNTIL(link_0() > @)\n-> DONE\n", size)
                + repeat("=== function link_@() ===\n{never:\n~ return link_NEXT()\n}\n~ return 0\n", size)
                + "=== function link_" + size + "() ===\n~ return 0\n";
    }

    /** Ink keeps temps across diverts, so the flow ends up holding all of these. */
    private static String journey(int knots) {
        return "-> stage_0\n" + repeat("=== stage_@ ===\n~ temp miles_@ = @\n{miles_@}\n-> stage_NEXT\n", knots)
                + "=== stage_" + knots + " ===\n-> END\n";
    }

    /** One knot, with a line and a choice after each of its temps. */
    private static String inventory(int temps) {
        return "-> store\n=== store ===\n"
                + repeat("~ temp crate_@ = @\n{crate_@} in stock.\n{crate_@}\n+ [Next]\n-\n", temps) + "-> END\n";
    }

    /** Each pick changes one more variable, so a save grows with the picks. */
    private static String ledger(int picks) {
        return "-> page_0\n" + repeat("=== page_@ ===\nVAR owed_@ = 0\n~ owed_@++\n* [Turn] -> page_NEXT\n", picks)
                + "=== page_" + picks + " ===\n-> END\n";
    }

    /** Each condition reads a cell of its own. In a town nobody wakes; in a market, everyone whose cell is written. */
    private static String town(int conditions, String watcher) {
        return repeat("VAR cell_@ = 0\n", conditions) + "-> DONE\n"
                + repeat("=== watcher_@ ===\n" + watcher, conditions);
    }

    private static String repeat(String template, int times) {
        return IntStream.range(0, times).mapToObj(i -> fill(template, i)).collect(Collectors.joining());
    }

    private static String fill(String template, int number) {
        return template.replace("@", Integer.toString(number)).replace("NEXT", Integer.toString(number + 1));
    }
}
