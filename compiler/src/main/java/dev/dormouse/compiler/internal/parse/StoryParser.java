package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.load.SourceLoader;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.syntax.Weave;
import java.io.IOException;
import java.util.List;

/** The front end: from a main file to the tree of the whole story. */
public final class StoryParser {
    private StoryParser() {}

    /**
     * Parses a story. Mistakes go to {@code diagnostics}, and leave {@code Broken} statements in the tree.
     *
     * @throws IOException if the main file cannot be read
     */
    public static StoryNode parse(String mainFile, SourceResolver files, SourceLimits limits, Diagnostics diagnostics)
            throws IOException {
        return parse(mainFile, files, limits, diagnostics, new ParseCache());
    }

    /** The same, reusing the trees of the included files that have not changed since the cache was last used. */
    public static StoryNode parse(
            String mainFile, SourceResolver files, SourceLimits limits, Diagnostics diagnostics, ParseCache cache)
            throws IOException {
        cache.beginParse();
        Span start = new Span(new SourceFile(mainFile, ""), 0, 0);
        try {
            SourceLoader loader = new SourceLoader(files, limits, diagnostics);
            SourceFile main = loader.enterMain(mainFile);
            if (main != null && loader.reserveMemory(main, start)) {
                return new FileParser(main, loader, new Includes(), limits, diagnostics, cache, 0).parseMain();
            }
        } catch (StackOverflowError e) {
            diagnostics.report(
                    FileCode.TOO_DEEP,
                    start,
                    "this story is nested too deeply for the compiler's stack",
                    "",
                    "give Java a larger stack with `-Xss`, or lower the nesting limit to find the place");
        } catch (OutOfMemoryError e) {
            SourceLoader.reportTooLargeForMemory(mainFile, diagnostics);
        }
        return new StoryNode(
                start, new Weave(start, List.of(new Statement.Broken(start, List.of())), List.of()), List.of());
    }
}
