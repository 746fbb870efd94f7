package dev.dormouse.stories.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.internal.format.Verifier;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Moves lines and names about in our test stories. Most of the results still parse, so they exercise the back end. */
class MutatedStoryTest {
    private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*");
    private static final Limits TIGHT =
            Limits.defaults().withStepsPerTurn(2_000).withFlows(20);
    private static final int TICKS = 6;

    @Property(tries = 2000, seed = "20")
    @StatisticsReport(onFailureOnly = true)
    void theResultIsAnErrorOrAProgramThatRuns(@ForAll("mutants") String source) throws IOException {
        Compilation compilation = InkCompiler.compileText(source);
        boolean hasError = compilation.diagnostics().stream().anyMatch(d -> d.severity() == Diagnostic.Severity.ERROR);
        assertEquals(!hasError, compilation.succeeded());
        if (compilation.succeeded()) {
            Verifier.verify(((LoadedProgram) compilation.program()).bytecode());
            play(compilation.program().start(0, TIGHT));
        }
        boolean semanticError =
                compilation.diagnostics().stream().anyMatch(d -> d.code().startsWith("E02"));
        Statistics.label("compiles")
                .collect(!hasError)
                .coverage(c -> c.check(true).percentage(share -> share > 20));
        Statistics.label("of meaning")
                .collect(semanticError)
                .coverage(c -> c.check(true).percentage(share -> share > 20));
    }

    private static void play(Story story) {
        story.setListener(new StoryListener() {
            @Override
            public void onFault(Fault fault) {
                assertNull(fault.cause(), fault::toString);
            }
        });
        for (int tick = 0; tick < TICKS; tick++) {
            story.tick(Duration.ofSeconds(1));
            if (!story.choices().isEmpty()) {
                story.choose(tick % story.choices().size());
            }
        }
    }

    @Provide
    Arbitrary<String> mutants() throws IOException {
        List<String> stories = new ArrayList<>();
        for (Path story : LanguageTest.stories()) {
            stories.add(Files.readString(story).replaceAll(" *//.*", "").replaceAll("\n+", "\n"));
        }
        Arbitrary<String> any = Arbitraries.of(stories);
        return Combinators.combine(any, any, Arbitraries.randoms()).as(MutatedStoryTest::mutate);
    }

    private static String mutate(String story, String other, Random random) {
        List<String> lines = new ArrayList<>(story.lines().toList());
        List<String> donors = random.nextBoolean() ? other.lines().toList() : List.copyOf(lines);
        for (int moves = random.nextInt(3); moves > 0; moves--) {
            lines.add(random.nextInt(lines.size() + 1), donors.get(random.nextInt(donors.size())));
        }
        String text = String.join("\n", lines);
        List<MatchResult> names = NAME.matcher(text).results().toList();
        if (names.isEmpty() || random.nextBoolean()) {
            return text;
        }
        MatchResult replaced = names.get(random.nextInt(names.size()));
        return text.substring(0, replaced.start())
                + names.get(random.nextInt(names.size())).group()
                + text.substring(replaced.end());
    }
}
