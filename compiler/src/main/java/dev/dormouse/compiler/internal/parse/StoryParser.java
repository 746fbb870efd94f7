package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.Story;
import java.io.IOException;

/** The front end: from a main file to the tree of the whole story. */
public final class StoryParser {
    private StoryParser() {}

    /**
     * Parses a story. Mistakes go to {@code diagnostics}, and leave {@code Broken} statements in the tree.
     *
     * @throws IOException if the main file cannot be read
     */
    @SuppressWarnings("DoNotCallSuggester")
    public static Story parse(String mainFile, SourceResolver files, SourceLimits limits, Diagnostics diagnostics)
            throws IOException {
        throw new UnsupportedOperationException("the parser is not written yet");
    }
}
