package dev.dormouse.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class PlayCommandTest {
    @Provide
    Arbitrary<List<String>> arguments() {
        return Arbitraries.of(
                        "a.ink",
                        "@b",
                        "--json",
                        "--seed\n7",
                        "--seed\n-010",
                        "--seed",
                        "7",
                        "-7",
                        "010",
                        "0x1",
                        "--",
                        "-h",
                        "--watch",
                        "",
                        "play")
                .list()
                .ofMaxSize(4);
    }

    @Property(tries = 600, seed = "1")
    void theFastPathReadsArgumentsAsPicocliDoes(@ForAll("arguments") List<String> rest) {
        String[] arguments = ("play\n" + String.join("\n", rest)).split("\n", -1);
        PlayCommand quick = PlayCommand.parseFastPath(arguments);
        Statistics.collect(quick != null && quick.seed != null ? "seeded" : "other");
        Statistics.coverage(coverage -> coverage.check("seeded").count(count -> count > 0));
        if (quick != null) {
            PlayCommand full = assertInstanceOf(PlayCommand.class, RootCommand.parse(arguments));
            assertEquals(full.file, quick.file);
            assertEquals(full.seed, quick.seed);
            assertEquals(full.json, quick.json);
            assertEquals(full.watch, quick.watch);
        }
    }

    @Example
    void theUsualFormTakesTheFastPath() {
        assertNotNull(PlayCommand.parseFastPath("play", "--json", "a.ink", "--seed", "-3"));
    }
}
