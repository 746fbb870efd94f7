package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** What the front end makes of a story whose main file is {@code story.ink}. */
record Parsed(StoryNode story, List<Diagnostic> diagnostics) {
    static final String MAIN = "story.ink";

    static Parsed of(String source) {
        return of(Map.of(MAIN, source));
    }

    static Parsed of(Map<String, String> files) {
        return of(SourceResolver.of(files), SourceLimits.DEFAULT);
    }

    static Parsed of(SourceResolver files, SourceLimits limits) {
        Diagnostics diagnostics = new Diagnostics();
        try {
            return new Parsed(StoryParser.parse(MAIN, files, limits, diagnostics), diagnostics.all());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The tree on one line, without the ending that every story is given. */
    String tree() {
        return TreePrinter.print(story).replaceFirst(" ?\\(-\\) \\(jump DONE\\)]", "]");
    }

    List<Diagnostic> errors() {
        return diagnostics.stream()
                .filter(d -> d.severity() == Diagnostic.Severity.ERROR)
                .toList();
    }

    /** Each diagnostic as {@code E0101 story.ink:3}. */
    List<String> positions() {
        return diagnostics.stream()
                .map(d -> d.code() + " " + d.file() + ":" + d.line())
                .toList();
    }
}
