package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.Goldens;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever is done to a story, the answer is a program or diagnostics that point into the file. */
class MutatedSourceTest {
    /** Far beyond any real cost: it is there to turn an endless loop into a failure. */
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final String FRAGMENTS =
            "{ } {a: {~ | : - -> <- <> ->-> # \" \\ [ ] ( ) * + ~ = == ! , . ++ // /* */ 1"
                    + " 99999999999 a é “ 🦉 \u00A0 \r \n \n- \n} \n* \n== else: not temp return function ref VAR LIST INCLUDE";

    record Edit(int offset, int removed, String inserted) {}

    @Property(tries = 2000, seed = "1")
    void editedStoryCompilesOrIsExplained(@ForAll("edited") String source) {
        check(source.getBytes(StandardCharsets.UTF_8));
    }

    @Property(tries = 300, seed = "2")
    void anyBytesCompileOrAreExplained(@ForAll byte[] bytes) {
        check(bytes);
    }

    private static void check(byte[] bytes) {
        SourceResolver files = path -> {
            if (!path.equals(Parsed.MAIN)) {
                throw new NoSuchFileException(path);
            }
            return new ByteArrayInputStream(bytes);
        };
        Compilation compiled = assertTimeoutPreemptively(TIMEOUT, () -> InkCompiler.compile(Parsed.MAIN, files));
        assertEquals(
                compiled.diagnostics().stream().noneMatch(d -> d.severity() == Diagnostic.Severity.ERROR),
                compiled.succeeded());
        Parsed parsed = Parsed.of(files, SourceLimits.DEFAULT);
        for (Diagnostic diagnostic : compiled.diagnostics()) {
            assertEquals(Parsed.MAIN, diagnostic.file());
            assertTrue(diagnostic.render().contains("^"), diagnostic.toString());
        }
        assertFalse(parsed.errors().isEmpty() && parsed.tree().contains("(broken"), "a line was dropped in silence");
    }

    @Provide
    Arbitrary<String> edited() throws IOException {
        List<String> stories = new ArrayList<>();
        for (Path file : Goldens.list("syntax/mistakes", ".ink")) {
            stories.add(Goldens.read(file));
        }
        for (Path file : Goldens.list("syntax/trees", ".txt")) {
            stories.addAll(List.of(Goldens.read(file).split("(?m)^(=>|%%).*\n", -1)));
        }
        stories.removeIf(String::isEmpty);
        Arbitrary<Edit> edits = Combinators.combine(
                        Arbitraries.integers().between(0, 9999),
                        Arbitraries.integers().between(0, 3),
                        Arbitraries.of((FRAGMENTS + " ").split(" ", -1)))
                .as(Edit::new);
        return Combinators.combine(Arbitraries.of(stories), edits.list().ofMaxSize(8))
                .as(MutatedSourceTest::apply);
    }

    private static String apply(String story, List<Edit> edits) {
        StringBuilder text = new StringBuilder(story);
        for (Edit edit : edits) {
            int start = edit.offset() % (text.length() + 1);
            text.replace(start, start + edit.removed(), edit.inserted());
        }
        return text.toString();
    }
}
