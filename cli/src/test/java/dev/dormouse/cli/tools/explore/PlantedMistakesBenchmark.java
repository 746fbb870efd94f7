package dev.dormouse.cli.tools.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plants each mistake of {@code planted-mistakes.txt} in one of our stories, and prints what the report gains by it.
 * docs/writers/tools.md has the command.
 */
@Timeout(3600)
class PlantedMistakesBenchmark {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    private static final int RUNS = Integer.getInteger("runs", 3000);
    private static final Map<String, Integer> PLAYERS = Map.of("spring-tide", 1, "marigold", 3, "comet", 2);

    @TempDir
    Path folder;

    @Test
    void countsTheMistakesFound() throws IOException {
        copyStories();
        Map<String, ExploreReport> sound = new HashMap<>();
        for (String story : new TreeSet<>(PLAYERS.keySet())) {
            ExploreReport report = explore(story);
            sound.put(story, report);
            System.out.printf(
                    "%s as it is: %d runs, %d endings, %d unseen lines, %s%n",
                    story, report.runs, report.endings.size(), report.unseen.size(), findings(report));
            assertEquals(0, report.faults(), story);
        }
        List<String> blocks = List.of(Files.readString(ROOT.resolve("cli/src/test/resources/planted-mistakes.txt"))
                .split("\n\n", -1));
        Map<String, Integer> totals = new HashMap<>();
        for (String block : blocks.subList(1, blocks.size())) {
            List<String> lines = block.lines().toList();
            String[] heading = lines.get(0).split(" ", 3);
            Path file = folder.resolve(heading[1]);
            String original = Files.readString(file);
            String from = lines.get(1).replace("\\n", "\n");
            int at = original.indexOf(from);
            assertTrue(at >= 0, heading[1] + " no longer has " + from);
            Files.writeString(file, original.substring(0, at) + lines.get(2) + original.substring(at + from.length()));
            ExploreReport report = explore(heading[0]);
            Files.writeString(file, original);

            Set<String> gained = findings(report);
            gained.removeAll(findings(sound.get(heading[0])));
            int unseen = report.unseen.size() - sound.get(heading[0]).unseen.size();
            String verdict =
                    report.faults() > 0 ? "fault" : !gained.isEmpty() ? "warning" : unseen > 0 ? "unseen" : "missed";
            totals.merge(verdict, 1, Integer::sum);
            System.out.printf("%-7s %s: %s; %+d unseen lines, %s%n", verdict, heading[0], heading[2], unseen, gained);
        }
        System.out.println(totals);
    }

    private void copyStories() throws IOException {
        Path stories = ROOT.resolve("stories/ink");
        try (Stream<Path> paths = Files.walk(stories)) {
            for (Path path : paths.skip(1).toList()) {
                Files.copy(path, folder.resolve(stories.relativize(path)));
            }
        }
    }

    private ExploreReport explore(String story) throws IOException {
        int threads = Runtime.getRuntime().availableProcessors();
        return Explorer.explore(
                InkCompiler.compile(folder.resolve(story + ".ink")).program(),
                new Explorer.Settings(1, RUNS, PLAYERS.get(story), threads, Duration.ofMinutes(10)),
                (done, runs) -> {});
    }

    /** By knot, since a mistake can move lines. */
    private static Set<String> findings(ExploreReport report) {
        Set<String> found = new TreeSet<>();
        report.findings.forEach(finding -> found.add(
                finding.fault().code() + " in " + finding.fault().location().knot()));
        return found;
    }
}
