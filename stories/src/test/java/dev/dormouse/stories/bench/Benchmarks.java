package dev.dormouse.stories.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code stories/benchmark}. */
@Command(
        name = "stories/benchmark",
        description = "Measures Dormouse beside inkjs and blade-ink, and prints Markdown tables.")
public final class Benchmarks implements Callable<Integer> {
    /** The rows that can be asked for. */
    enum Rows {
        INTERCEPT,
        FIB,
        HANOI,
        CRUCIBLE,
        COMPILE,
        LAUNCH,
        SAVES,
        IDLE,
        HEAP,
        TURNS,
        WAITS,
        TOWN,
        GROWTH,
        PICKS,
        TRANSLATED,
        TRANSLATE,
        JAVASCRIPT,
        WEB
    }

    private final Path root = Path.of(System.getProperty("dormouse.root"));

    @Parameters(paramLabel = "ROWS", description = "Any of ${COMPLETION-CANDIDATES}, in either case. Default: all.")
    List<Rows> rows = new ArrayList<>();

    @Option(names = "--blade-ink", paramLabel = "JAR", description = "Also measure blade-ink. Once for each jar.")
    List<Path> bladeJars = new ArrayList<>();

    @Option(
            names = "--corpus",
            paramLabel = "FOLDER",
            description = "Has stories/NAME/story.ink. Default: ../shared/corpus.")
    Path corpus = root.resolve("../shared/corpus").normalize();

    @Option(
            names = "--shape",
            paramLabel = "SHAPE",
            split = ",",
            description = "Limit WAITS to some of ${COMPLETION-CANDIDATES}.")
    List<WaitShape> shapes = new ArrayList<>();

    @Option(names = "--quick", description = "A short warm-up and one round: rough figures.")
    boolean quick;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() {
        try {
            measure(
                    new BenchmarkRunner(root, corpus, bladeJars, quick ? TimingPlan.QUICK : TimingPlan.FULL),
                    new Report(System.out));
            return 0;
        } catch (IOException e) {
            System.err.println("benchmark: " + e.getMessage());
            return 1;
        }
    }

    private void measure(BenchmarkRunner runner, Report report) throws IOException {
        Comparison comparison = new Comparison(runner, report);
        Scaling scaling = new Scaling(runner, report);
        for (Rows wanted : rows.isEmpty() ? EnumSet.allOf(Rows.class) : EnumSet.copyOf(rows)) {
            switch (wanted) {
                case INTERCEPT -> comparison.intercept();
                case FIB -> comparison.fib();
                case HANOI -> comparison.hanoi();
                case CRUCIBLE -> comparison.crucible();
                case COMPILE -> comparison.compile();
                case LAUNCH -> comparison.coldStart();
                case SAVES -> comparison.saves();
                case IDLE -> comparison.idle();
                case HEAP -> comparison.heap();
                case TURNS -> comparison.turns();
                case WAITS ->
                    WaitCosts.measure(shapes.isEmpty() ? List.of(WaitShape.values()) : shapes, runner, report);
                case WEB -> scaling.web();
                case TRANSLATED -> TranslationCosts.play(runner, report);
                case TRANSLATE -> TranslationCosts.tools(report);
                case JAVASCRIPT -> JavaScriptCosts.measure(runner, report);
                case TOWN -> scaling.town();
                case GROWTH -> scaling.growth();
                case PICKS -> scaling.picks();
            }
        }
    }
}
