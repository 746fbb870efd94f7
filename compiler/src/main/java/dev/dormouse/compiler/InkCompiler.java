package dev.dormouse.compiler;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.link.Linked;
import dev.dormouse.compiler.internal.load.SourceLoader;
import dev.dormouse.compiler.internal.parse.StoryParser;
import dev.dormouse.compiler.internal.report.Diagnostics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Turns ink source into a program. Mistakes in a story are never thrown: they are the diagnostics of the result. Any
 * number of threads may compile at once, and the same source always gives the same program.
 */
public final class InkCompiler {
    private static final String UNNAMED_FILE = "story.ink";

    private InkCompiler() {}

    /**
     * Compiles a story on disk.
     *
     * @param mainFile its main file, from whose folder the included files are read
     * @return the program, or what is wrong with the story
     * @throws IOException if the main file cannot be read
     */
    public static Compilation compile(Path mainFile) throws IOException {
        Path folder = mainFile.toAbsolutePath().getParent();
        if (folder == null) {
            throw new IOException(mainFile + " is a folder, not a story");
        }
        return compile(String.valueOf(mainFile.getFileName()), SourceResolver.folder(folder));
    }

    /**
     * Compiles a story within the default limits.
     *
     * @param mainFile the name of its main file
     * @param files where that file and those it includes come from
     * @return the program, or what is wrong with the story
     * @throws IOException if the main file cannot be read
     */
    public static Compilation compile(String mainFile, SourceResolver files) throws IOException {
        return compile(mainFile, files, SourceLimits.DEFAULT);
    }

    /**
     * Compiles a story.
     *
     * @param mainFile the name of its main file
     * @param files where that file and those it includes come from
     * @param limits how much source to accept
     * @return the program, or what is wrong with the story
     * @throws IOException if the main file cannot be read
     */
    public static Compilation compile(String mainFile, SourceResolver files, SourceLimits limits) throws IOException {
        return compile(mainFile, files, limits, new Diagnostics());
    }

    static Compilation compile(String mainFile, SourceResolver files, SourceLimits limits, Diagnostics diagnostics)
            throws IOException {
        try {
            Analysis analysis = Analysis.of(StoryParser.parse(mainFile, files, limits, diagnostics), diagnostics);
            Linked linked = analysis == null ? null : Linked.of(analysis, diagnostics);
            if (linked != null && !diagnostics.hasErrors()) {
                return new Compilation(linked.program(), diagnostics.all(), linked.units());
            }
        } catch (OutOfMemoryError e) {
            SourceLoader.reportTooLargeForMemory(mainFile, diagnostics);
        }
        return new Compilation(null, diagnostics.all());
    }

    /**
     * Compiles a story of one file, which messages call {@code story.ink}.
     *
     * @param source its text
     * @return the program, or what is wrong with the story
     */
    public static Compilation compileText(String source) {
        try {
            return compile(UNNAMED_FILE, SourceResolver.of(Map.of(UNNAMED_FILE, source)));
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}
